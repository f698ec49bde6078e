// What OpenCL C 1.2 forbids in kernels, variables and types.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify %s

struct pointing { global int *p; }; // expected-note {{within field of type 'pointing' declared here}} expected-note {{field of illegal pointer type '__global int *' declared here}}
kernel int result(void); // expected-error {{kernel must have void return type}}
static kernel void hidden(void); // expected-error {{kernel functions cannot be declared static}}
kernel void private_pointer(int *p); // expected-error {{pointer arguments to kernel functions must reside in '__global', '__constant' or '__local' address space}}
kernel void boolean(bool b); // expected-error {{'__private bool' cannot be used as the type of a kernel parameter}}
kernel void nested(global int *global *p); // expected-error {{kernel parameter cannot be declared as a pointer to a pointer}}
kernel void holder(struct pointing p); // expected-error {{struct kernel parameters may not contain pointers}}
int unqualified = 1; // expected-error {{program scope variable must reside in constant address space}}
constant int empty; // expected-error {{variable in constant address space must be initialized}}
struct bits { int a : 2; }; // expected-error {{bit-fields are not supported in OpenCL}}
void variadic(int a, ...); // expected-error {{invalid prototype, variadic arguments are not allowed in OpenCL}}
void helper(int n, global half *h) {
  local int shared; // expected-error {{non-kernel function variable cannot be declared in local address space}}
  global int misplaced; // expected-error {{function scope variable cannot be declared in global address space}}
  static int kept; // expected-error {{variables in function scope cannot be declared static}}
  register int fast; // expected-error {{OpenCL C version 1.2 does not support the 'register' storage class specifier}}
  int sized[n]; // expected-error {{variable length arrays are not supported in OpenCL}}
  half value; // expected-error {{declaring variable of type '__private half' is not allowed}}
  float loaded = *h; // expected-error {{loading directly from pointer to type '__global half' requires cl_khr_fp16. Use vector data load builtin functions instead}}
}
kernel void outermost(void) {
  local int fine;
  local int initialized = 1; // expected-error {{'__local' variable cannot have an initializer}}
  { local int inner; } // expected-error {{variables in the local address space can only be declared in the outermost scope of a kernel function}}
}
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half now_allowed(global half *h) { return *h + 1.0h; }
