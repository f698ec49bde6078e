// Declarations that take the name of a builtin, or of printf.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -finclude-default-header -fdeclare-opencl-builtins -cl-std=CL2.0 -emit-llvm -o /dev/null -verify=emitted -verify-ignore-unexpected=note %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -cl-std=CL2.0 -fsyntax-only -DERRORS -verify -verify-ignore-unexpected=note %s

typedef int __builtin_isnan;
static float __builtin_amdgcn_s_barrier(float x) { return x; }
float own(void) { return __builtin_amdgcn_s_barrier(1); }

// An overload joins the builtin, and does not hide it.
__attribute__((overloadable)) float __builtin_clz(float);
__attribute__((overloadable)) int __builtin_amdgcn_sdot4(char4, char4);

#ifdef ERRORS
int either(void) { return __builtin_clz(1); } // expected-error {{call to '__builtin_clz' is ambiguous}}
typedef int printf; // expected-error {{redefinition of 'printf' as different kind of symbol}}
float sin(float), cos(int);
static int exp(float);
int tan(float); // expected-error {{conflicting types for 'tan'}}
_Static_assert(!(private void *)0, ""); // expected-error {{static assertion}}
#else
int dot4(char4 a) { return __builtin_amdgcn_sdot4(a, a); }
int builtin(int a) { return __builtin_amdgcn_sdot4(a, a, 0, false); } // emitted-error {{needs target feature}}
#endif
