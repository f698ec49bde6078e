// A builtin and its lowering need no Java.
// REQUIRES: clavail
// RUN: %clang_cc1 --defs %S/Inputs/own.def -triple amdgcn-amd-amdhsa -target-cpu gfx900 -emit-llvm -o - %s | FileCheck %s
// RUN: not %clavail defs lint %S/Inputs/bad.def 2>&1 | FileCheck %s --check-prefix=LINT

// CHECK: call float @llvm.amdgcn.fract.f32(float %
float direct(float x) { return __builtin_acme_fract(x); }

// CHECK: [[LOW:%.*]] = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
// CHECK: [[LANE:%.*]] = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 [[LOW]])
// CHECK: xor i32 [[LANE]], 6
unsigned partner(void) { return __builtin_acme_partner(2 * 3); }

// LINT: bad.def:1:7: error: unknown builtin '__builtin_absent'
// LINT: bad.def:2:36: error: 'sufix' is none of
// LINT: bad.def:3:35: error: no earlier line defines '%x'
// LINT: bad.def:4:29: error: 'swap' is none of
