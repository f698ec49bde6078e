// RUN: not %clang_cc1 -triple amdgcn-amd-amdhsa -emit-llvm -o /dev/null %s 2>&1 | FileCheck %s

kernel void k(void) {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent", "local", "global");
  // CHECK-NOT: error:
  // CHECK: [[#@LINE+1]]:{{.*}}error: {{.*}}string literal
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent", "local", 1);
}
