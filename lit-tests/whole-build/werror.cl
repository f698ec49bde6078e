// -Werror also makes errors of the warnings that the optimiser and the back end give.
//
// REQUIRES: clavail
// RUN: %clavail check --cpu gfx900 %s 2>&1 | FileCheck %s --check-prefix=PLAIN --implicit-check-not=unroll
// RUN: not %clavail check --cpu gfx900 -Werror %s 2>&1 | FileCheck %s --implicit-check-not="the optimiser warns"
// RUN: %clavail check --cpu gfx900 -Werror -Wno-pass-failed -Wno-inline-asm -Wno-attribute-warning %s

__attribute__((warning("slow"), noinline)) float slow(float x) { return x * x; }

kernel void k(global float *p, int n) {
  // CHECK: :[[@LINE+1]]:{{.*}} the optimiser warns if it cannot unroll this loop, and that warning is an error; give the loop small constant bounds, or pass -Wno-pass-failed
#pragma unroll
  for (int i = n; i > 0; i >>= 1) { p[0] += p[i]; barrier(CLK_GLOBAL_MEM_FENCE); }
#pragma unroll
  for (int i = 64; i > 0; i >>= 1) { p[0] += p[i]; barrier(CLK_GLOBAL_MEM_FENCE); }
#pragma unroll 1
  for (int i = n; i > 0; i >>= 1) p[i] = 0;
  // CHECK: :[[@LINE+1]]:{{.*}} the optimiser warns if it cannot unroll this loop
  __attribute__((opencl_unroll_hint)) while (p[n] > 0) p[n++] = 1;
  // CHECK: :[[@LINE+1]]:{{.*}} the optimiser warns if it cannot unroll this loop
#pragma unroll
  for (int i = 0; i < 8; i++) { i += p[i]; barrier(CLK_GLOBAL_MEM_FENCE); }
  // CHECK: :[[@LINE+1]]:{{.*}} the optimiser warns if it cannot unroll this loop
#pragma clang loop unroll(full)
  for (int i = 0; i < n; i++) p[i] = 0;
  // CHECK: :[[@LINE+1]]:{{.*}} the optimiser warns if it cannot transform this loop as asked, and that warning is an error; pass -Wno-pass-failed
#pragma clang loop vectorize(enable) unroll_count(2)
  for (int i = 0; i < 8; i++) p[(int)p[i]] = 0;
#pragma clang loop vectorize(disable) unroll(disable) interleave_count(1)
  for (int i = 0; i < n; i++) p[i] = 0;

  // PLAIN: warning: inline asm clobber list contains reserved registers: m0
  // CHECK: error: inline asm clobber list contains reserved registers: m0
  __asm volatile("s_mov_b32 m0, 0" ::: "m0", "vcc");
  // CHECK: error: call to 'slow' declared with 'warning' attribute: slow
  p[1] = slow(p[2]);
}
