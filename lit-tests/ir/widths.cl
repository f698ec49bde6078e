// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

// The builtin gives a long long, which has 128 bits in OpenCL; the intrinsic has 64.
// CHECK: call i64 @llvm.readcyclecounter()
unsigned long cycles(void) { return __builtin_readcyclecounter(); }

// CHECK: ptrtoint ptr addrspace(1) %{{.*}} to i64
unsigned long address(read_only pipe int p) { return __builtin_astype(p, unsigned long); }
