// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -cl-std=CL1.1 -verify=expected,before12,before20 %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -cl-std=CL1.2 -verify=expected,before20 %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -cl-std=CL2.0 -verify %s

void f(int i) {
  popcount(i);            // before12-error {{use of undeclared identifier 'popcount'}}
  get_local_linear_id();  // before20-error {{use of undeclared identifier 'get_local_linear_id'}}
  i = memory_order_acquire; // before20-error {{use of undeclared identifier 'memory_order_acquire'}}
  sub_group_shuffle(i, 0u); // expected-error {{use of undeclared identifier 'sub_group_shuffle'}}
}
// expected-warning@* 0+ {{ignoring return value}}
// expected-note@* 0+ {{}}
