// A user's rows add rules, limits and advice, and replace the shipped ones.
//
// REQUIRES: clavail
// RUN: %clang_cc1 --defs %S/overrides.def -triple amdgcn-amd-amdhsa -target-cpu gfx803 -fsyntax-only -verify %s
// RUN: not %clavail check --defs %S/overrides.def --cpu 'gfx8*' %s 2>&1 | FileCheck %s

// CHECK: error: '__builtin_acme_shift' is not supported on gfx801, gfx802
// CHECK: use __builtin_amdgcn_ds_bpermute(b * 4, a) for arguments (a, b): it is slower
int fine(int v) { return __builtin_acme_shift(v, 31); }

float lifted(float x) { return __builtin_amdgcn_trig_preopf(x, 1); }

void wrong(int v) {
  __builtin_amdgcn_s_sleep(3); // expected-error {{too long a nap}} expected-note {{we allow 1 or 2}}
  v = __builtin_acme_shift(v, 32); // expected-error {{argument value 32 is outside the valid range [0, 31]}}
}
