// -mX and -mno-X switch features, and the last one wins.
// REQUIRES: clavail
// RUN: not %clavail check -mcpu=gfx1030 %s 2>&1 | FileCheck %s
// RUN: %clavail check --offload-arch=gfx1030 --offload-arch=gfx1100 -mwavefrontsize64 %s
// RUN: not %clavail check --cpu gfx1030 -mwavefrontsize64 -mno-wavefrontsize64 %s 2>&1 | FileCheck %s
// RUN: not %clavail check -mno-such-thing %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: option '-mno-such-thing' is unknown

// CHECK: needs target feature wavefrontsize64
kernel void k(global ulong *p) { *p = __builtin_amdgcn_inverse_ballot_w64(1); }
