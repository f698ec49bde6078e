// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-std=CL2.0 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -Dcl_khr_subgroup_shuffle -verify %s

// An extension's functions follow its macro, wherever that is defined.
int f(int i) { return sub_group_shuffle(i, 0); }
int g(int i) { return sub_group_rotate(i, 1); } // expected-error {{use of undeclared identifier 'sub_group_rotate'}}
#define cl_khr_subgroup_rotate 1
int h(int i) { return sub_group_rotate(i, 1); }
