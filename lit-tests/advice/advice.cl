// What `check` prints under an error, and that -cc1 prints none of it.
//
// REQUIRES: clavail
// RUN: not %clavail check --cpu gfx900,gfx90a,gfx1100 %s 2>&1 | FileCheck %s
// RUN: not %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --check-prefix=PLAIN --implicit-check-not=available --implicit-check-not=guard %s

// PLAIN: needs target feature dot1-insts
// CHECK: error: '__builtin_amdgcn_sdot4' needs target feature dot1-insts
// CHECK-DAG: available on gfx906, gfx908, gfx90a
// CHECK-DAG: on gfx1100 use __builtin_amdgcn_sudot4(true, a, true, b, c, d)
// CHECK-DAG: guard it with #if __has_builtin(__builtin_amdgcn_sdot4)
int dot(int v) { return __builtin_amdgcn_sdot4(v, v, 0, 0); }

// __has_builtin is true everywhere for this one.
// CHECK: error: '__builtin_amdgcn_log_clampf' is not supported on gfx900, gfx90a, gfx1100 [-Wbackend-limit]
// CHECK-DAG: available on gfx600-gfx705
// CHECK-DAG: guard it with #if defined(__GFX6__) || defined(__GFX7__)
float clamped(float x) { return __builtin_amdgcn_log_clampf(x); }

// CHECK: error: '__builtin_amdgcn_inverse_ballot_w64' needs target feature wavefrontsize64
// CHECK: compile with -mwavefrontsize64
bool mine(unsigned long mask) { return __builtin_amdgcn_inverse_ballot_w64(mask); }
