// An alias must name something that the file defines.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -emit-llvm -o /dev/null -verify %s

int early(void) __attribute__((alias("later")));
int later(void) { return 1; }
__attribute__((overloadable)) int twice(int a) { return 2 * a; }
int mangled(int a) __attribute__((alias("_Z5twicei")));

int declared(void);
// expected-note@+2 {{must refer to its mangled name}}
// expected-error@+1 {{alias must point to a defined variable or function}}
int dangling(void) __attribute__((alias("declared")));
