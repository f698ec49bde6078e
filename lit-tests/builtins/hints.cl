// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -finclude-default-header -fsyntax-only -verify %s

void f(int i) {
  __builtin_amdgcn_s_barier(); // expected-error {{undeclared identifier}} expected-note {{did you mean '__builtin_amdgcn_s_barrier'?}}
  get_globl_id(0);             // expected-error {{undeclared identifier}} expected-note {{did you mean 'get_global_id'?}}
  ctz(i);                      // expected-error {{undeclared identifier}} expected-note {{'ctz' is declared only with -cl-std=CL2.0}}
  sub_group_rotate(i, 1);      // expected-error {{undeclared identifier}} expected-note {{is declared only with cl_khr_subgroup_rotate}}
}
