// RUN: %clang_cc1 -triple spir64 -O0 -emit-llvm -o - %s | FileCheck %s

typedef int int4 __attribute__((ext_vector_type(4)));

// CHECK-LABEL: @shift(
// CHECK: [[COUNT:%.*]] = and i32 %{{.*}}, 31
// CHECK: ashr i32 %{{.*}}, [[COUNT]]
int shift(int a, int b) { return a >> b; }

// CHECK-LABEL: @choose(
// CHECK: sext <4 x i1> %{{.*}} to <4 x i32>
// CHECK: icmp slt <4 x i32> %{{.*}}, zeroinitializer
int4 choose(int4 a, int4 b) { return a < b ? a : b; }

// CHECK-LABEL: @fused(
// CHECK: call float @llvm.fmuladd.f32(float %{{.*}}, float 2.500000e+00, float
// CHECK: fdiv float %{{.*}}, 0x3FB99999A0000000, !fpmath
float fused(float a, float b) { return (a * 2.5f + b) / 0.1f; }
