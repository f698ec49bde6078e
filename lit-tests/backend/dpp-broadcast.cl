// A lane-shuffle control value of gfx9 is invalid from gfx10 on; only the back end says so.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1030 -fsyntax-only -verify=bad %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1030 -Wno-backend-limit -fsyntax-only -verify=ok %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx906 -fsyntax-only -verify=ok %s
// ok-no-diagnostics

// bad-error@+1 {{is not supported on}}
int row_total(int v) { return v + __builtin_amdgcn_update_dpp(0, v, 0x142, 10, 15, 0); }
