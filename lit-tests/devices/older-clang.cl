// Intel's runtime is built on Clang 14 and PoCL's on 15, which decides their builtins and errors.
//
// REQUIRES: clavail
// RUN: not %clavail check --device gfx90a,intel-skl,pocl-x86 %s 2>&1 | FileCheck %s
// RUN: not %clavail check --cpu gfx90a --llvm 16 %s 2>&1 | FileCheck --check-prefix=LLVM16 %s

kernel void k(global int *p, int4 v) {
  // CHECK: error: use of undeclared identifier '__builtin_reduce_add'
  // CHECK: was added in LLVM 15
  // CHECK-NEXT: fails on intel-skl (1 of 3)
  p[0] = __builtin_reduce_add(v);

#if __has_builtin(__builtin_popcountg) != (__clang_major__ >= 19)
#error added in 19
#endif

  // CHECK: error: label followed by a declaration
  // CHECK: fails on intel-skl, pocl-x86 (2 of 3)
  // LLVM16: error: label followed by a declaration
again:
  int i = 0;

  // CHECK: error: incompatible pointer to integer conversion
  // CHECK: fails on gfx90a, pocl-x86 (2 of 3)
  p[1] = p;
}
// CHECK-NOT: added in 19
