// A kernel always calls a function marked for a feature that the processor lacks.
// Clang 22 exits 0, deletes the function and leaves the kernel empty.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -Wno-backend-limit -fsyntax-only -verify=ok %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx906 -fsyntax-only -verify=ok %s
// ok-no-diagnostics

__attribute__((noinline, target("dot1-insts"))) int fast_dot(int a, int b) {
  return __builtin_amdgcn_sdot4(a, b, 0, 0);
}

// bad-error@+1 {{is not supported on}}
kernel void run(global int *p) { p[0] = fast_dot(p[1], p[2]); }
