// RUN: %clang_cc1 -triple spir -finclude-default-header -fdeclare-opencl-builtins -cl-ext=-cl_khr_fp64,-cl_khr_fp16 -fsyntax-only -verify %s
// expected-no-diagnostics

// With float the only real type, a call with an int is no longer ambiguous.
float one(void) { return sqrt(4); }
// half stays a storage format.
float two(global half *p) { return vload_half(0, p); }
_Static_assert(sizeof(size_t) == 4, "");
