// REQUIRES: clavail, clang-22
// RUN: clang-22 --target=amdgcn-amd-amdhsa -nogpulib -mcpu=gfx90a -c -o %t.any %s
// RUN: clang-22 --target=amdgcn-amd-amdhsa -nogpulib -mcpu=gfx90a:xnack- -c -o %t.off %s
// RUN: %clavail compat --device gfx90a:sramecc+:xnack+ %t.any
// RUN: %clavail compat --device gfx90a:sramecc+:xnack- %t.any %t.off
// RUN: not %clavail compat --device gfx90a:sramecc+:xnack+ %t.off 2>&1 | FileCheck --check-prefix=XNACK %s
// RUN: not %clavail compat --device gfx908:sramecc+:xnack- %t.off 2>&1 | FileCheck --check-prefix=PROCESSOR %s
// XNACK: xnack
// PROCESSOR: gfx90a

kernel void mark(global int *p) { *p = 1; }
