// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -verify %s

// A family's names are matched against a pattern, so those just outside it must stay undeclared.
#define IS(type, e) _Static_assert(__builtin_types_compatible_p(type, __typeof__(e)), "")

void f(float4 v, global half *h, constant short *s, local int *l) {
  IS(uchar4, convert_uchar4_sat_rte(v));
  IS(double4, convert_double4_rtz(v));
  IS(long, convert_long(v.x));
  IS(short3, vload3(0, s));
  IS(float16, vloada_half16(0, h));
  IS(void, vstore_half4_rtn(v, 0, h));
  IS(float4, native_exp10(v));
  IS(int4, islessgreater(v, v));
  IS(int, atom_xor(l, 1));
  convert_float4_sat(v);       // expected-error {{use of undeclared identifier 'convert_float4_sat'}}
  convert_int4_rte_sat(v);     // expected-error {{use of undeclared identifier 'convert_int4_rte_sat'}}
  vload5(0, s);                // expected-error {{use of undeclared identifier 'vload5'}}
  vloada_half(0, h);           // expected-error {{use of undeclared identifier 'vloada_half'}}
  convert_int2(v);             // expected-error {{no matching function for call to 'convert_int2'}}
}
// expected-note@* 0+ {{}}
