// This pragma is how riscv_vector.h declares its intrinsics. Nothing after it is reported.
// REQUIRES: clavail
// RUN: not %clavail check --target riscv64 %s 2>&1 | FileCheck --implicit-check-not=error: %s

// CHECK: :[[@LINE+1]]:15: fatal error: RISC-V vector intrinsics are not supported
#pragma clang riscv intrinsic vector
typedef __rvv_int32m1_t vint32m1_t;
