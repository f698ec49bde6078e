// One run answers for every processor, and each sees its own preprocessing.
//
// REQUIRES: clavail
// RUN: %clavail check --cpu gfx906,gfx900,gfx1100 %s
// RUN: not %clavail check --cpu gfx906,gfx900,gfx1010 %s 2>&1 | FileCheck %s
// RUN: not %clavail check %s 2>&1 | FileCheck %s

kernel void dot(global int *p) {
  size_t i = get_global_id(0);
#if defined(__gfx906__) || defined(__gfx1010__)
  // CHECK: all-processors.cl:[[@LINE+2]]:10: error: '__builtin_amdgcn_sdot4' needs target feature dot1-insts
  // CHECK: gfx1010
  p[i] = __builtin_amdgcn_sdot4(p[i], p[i], 0, false);
#endif
}
