// A plain inline function is emitted only when optimising, which OpenCL does by default.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -emit-llvm-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -emit-llvm-only -O0 -verify=ok %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -emit-llvm-only -cl-opt-disable -verify=ok %s
// ok-no-diagnostics

inline int dot(int a) {
  return __builtin_amdgcn_sdot4(a, a, 0, false); // bad-error {{needs target feature dot1-insts}}
}

kernel void k(global int *p) { *p = dot(*p); }
