// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - %s | FileCheck --check-prefix=FUSED %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - -DOPENCL_FORM %s | FileCheck %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - -DCLANG_FORM %s | FileCheck %s
#ifdef OPENCL_FORM
#pragma OPENCL FP_CONTRACT OFF
#elif defined(CLANG_FORM)
#pragma clang fp contract(off)
#endif
// FUSED: {{llvm.fmuladd|fmul contract}}
// CHECK: fmul float
// CHECK: fadd float
float f(float a, float b, float c) { return a * b + c; }
