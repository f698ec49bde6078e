// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK-DAG: @table = addrspace(4) constant [3 x i32] [i32 1, i32 2, i32 0], align 4
constant int table[3] = {1, 2};
// CHECK-DAG: @counter = addrspace(1) global i32 0, align 4
global int counter;
// CHECK-DAG: @anywhere = addrspace(1) global ptr addrspacecast (ptr addrspace(1) @counter to ptr)
int *anywhere = &counter;
// Address 0 is a real one in local memory, so its null pointer is not zero bits.
// CHECK-DAG: @none = addrspace(1) global ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3))
local int *none;
// CHECK-DAG: @tiles.tile = internal addrspace(3) global [64 x float] undef, align 4

// CHECK-LABEL: @widen(
// CHECK: addrspacecast ptr addrspace(3) %{{.*}} to ptr
int *widen(local int *p) { return p; }

// CHECK-LABEL: @is_null(
// CHECK: icmp eq ptr addrspace(5) %{{.*}}, addrspacecast (ptr null to ptr addrspace(5))
int is_null(private int *p) { return p == 0; }

kernel void tiles(int i) { local float tile[64]; tile[i] = 0; }
