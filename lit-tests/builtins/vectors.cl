// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -verify %s

#define IS(type, e) _Static_assert(__builtin_types_compatible_p(type, __typeof__(e)), "")

void f(float4 v, int4 i, uint4 u, short s, global float4 *p) {
  IS(float2, __builtin_shufflevector(v, v, 7, -1));
  IS(float4, __builtin_shufflevector(v, i));
  IS(short, __builtin_elementwise_max(s, s));
  IS(float4, __builtin_elementwise_ldexp(v, i));
  IS(int4, __builtin_isfpclass(v, 3));
  IS(uint, __builtin_reduce_xor(u));
  IS(float4, __builtin_nontemporal_load(p));

  __builtin_shufflevector(v, v, 8);     // expected-error {{must be less than the total number of vector elements}}
  __builtin_shufflevector(v, v, s);     // expected-error {{index for __builtin_shufflevector must be a constant integer}}
  __builtin_shufflevector(v, i, 0);     // expected-error {{first two arguments to '__builtin_shufflevector' must have the same type}}
  __builtin_elementwise_abs(u);         // expected-error {{1st argument must be a scalar or vector of signed integer or floating-point types}}
  __builtin_elementwise_sqrt(i);        // expected-error {{1st argument must be a scalar or vector of floating-point types}}
  __builtin_elementwise_min(s, 1);      // expected-error {{arguments are of different types ('short' vs 'int')}}
  __builtin_reduce_add(v);              // expected-error {{1st argument must be a vector of integer types}}
  __builtin_isnan(v);                   // expected-error {{floating point classification requires argument of floating point type}}
}
