// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -O0 -emit-llvm -o - %s | FileCheck %s

int operands(int a, int b) {
  int sum;
  // CHECK: call i32 asm "v_add_u32 $0, $1, $2", "=v,v,s"(i32 %{{.*}}, i32 %{{.*}})
  __asm__("v_add_u32 %0, %[left], %2" : "=v"(sum) : [left] "v"(a), "s"(b));
  // CHECK: call { i32, i32 } asm sideeffect "v_swap_b32 $0, $1", "=v,=v,0,1,~{memory}"
  __asm__ volatile("v_swap_b32 %0, %1" : "+v"(a), "+v"(sum) : : "memory");
  // CHECK: call void asm sideeffect "s_nop $0 ; 100% $$", "n"(i32 6)
  __asm__("s_nop %0 ; 100%% $" : : "n"(2 * 3));
  return sum + a;
}
