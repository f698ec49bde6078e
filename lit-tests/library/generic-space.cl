// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -cl-std=CL3.0 -target-cpu gfx600 -verify=named %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -cl-std=CL3.0 -target-cpu gfx700 -verify=generic %s

// With a generic address space, one overload stands in for the named ones, and takes private too.
// generic-no-diagnostics
void f(global atomic_int *shared, private atomic_int *own) {
  atomic_init(shared, 1);
  atomic_init(own, 1); // named-error {{no matching function for call to 'atomic_init'}}
}
// named-note@* 0+ {{candidate}}
