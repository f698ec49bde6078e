// __has_builtin says yes, and Clang 22 then dies with "Cannot select".
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -fsyntax-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx908 -fsyntax-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -Wno-backend-limit -fsyntax-only -verify=ok %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fsyntax-only -verify=ok %s
// ok-no-diagnostics

typedef _Float16 Float16_x4 __attribute__((ext_vector_type(4)));
typedef _Float16 Float16_x8 __attribute__((ext_vector_type(8)));
typedef float float_x4 __attribute__((ext_vector_type(4)));

float_x4 sparse_step(Float16_x4 kept, Float16_x8 dense, float_x4 sum, int where) {
#if __has_builtin(__builtin_amdgcn_smfmac_f32_16x16x32_f16)
  // bad-error@+1 {{is not supported on}}
  sum = __builtin_amdgcn_smfmac_f32_16x16x32_f16(kept, dense, sum, where, 0, 0);
#endif
  return sum;
}
