// A builtin that names no feature does not exist on newer processors.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fsyntax-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -fsyntax-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -Wno-backend-limit -fsyntax-only -verify=ok %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -fsyntax-only -verify=ok %s
// ok-no-diagnostics

kernel void reread(global int *flag) {
  // bad-error@+1 {{is not supported on}}
  __builtin_amdgcn_buffer_wbinvl1();
  flag[1] = flag[0];
}
