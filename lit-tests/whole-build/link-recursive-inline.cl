// always_inline cannot inline a recursive call, and a plain inline function has no body for it.
// The optimiser may turn the recursion into a loop.
//
// REQUIRES: clavail
// RUN: not %clavail check -cl-opt-disable -DLINKAGE=inline %s 2>&1 | FileCheck %s
// RUN: not %clavail check -DLINKAGE=inline %s 2>&1 | FileCheck --check-prefix=OPTIMISED %s
// RUN: %clavail check '-DLINKAGE=static inline' %s

__attribute__((always_inline)) LINKAGE int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
kernel void k(global int *p) { p[0] = fib(p[1]); }

// CHECK: error: undefined symbol: fib
// CHECK: declare 'fib' 'static inline'
// OPTIMISED: 'fib' links only if every call to it is inlined
