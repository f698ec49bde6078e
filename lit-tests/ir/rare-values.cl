// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -w -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: c"endless\00"
void use(constant char *name, unsigned line);

// The loop has no exit, but its condition still runs.
// CHECK-LABEL: define{{.*}} @endless(
// CHECK: call void @use({{.*}}, i32 {{(noundef )?}}[[@LINE+2]])
void endless(void) {
  while ((use(__builtin_FUNCTION(), __builtin_LINE()), 1)) {}
}

// CHECK-LABEL: define{{.*}} @known(
// CHECK: ret i32 1
int known(void) { return __builtin_constant_p(3); }
