// A gfx11 matrix builtin passes the feature check on gfx12, then stops the back end.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1201 -fsyntax-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1201 -Wno-backend-limit -fsyntax-only -verify=ok %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1151 -fsyntax-only -verify=ok %s
// ok-no-diagnostics

typedef _Float16 Float16_x16 __attribute__((ext_vector_type(16)));
typedef float float_x8 __attribute__((ext_vector_type(8)));

float_x8 tile(Float16_x16 a, Float16_x16 b, float_x8 c) {
  // bad-error@+1 {{is not supported on}}
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, c);
}
