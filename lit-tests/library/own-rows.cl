// REQUIRES: clavail
// RUN: %clang_cc1 --defs %S/Inputs/vendor.def -triple amdgcn-amd-amdhsa -finclude-default-header -fsyntax-only -verify %s
// RUN: not %clavail check --defs %S/Inputs/mistaken.def %s 2>&1 | FileCheck %s

// CHECK: mistaken.def:1:{{[0-9]+}}: error: unknown type 'flaot'
// CHECK: mistaken.def:2:{{[0-9]+}}: error: no OPENCL_SET is named 'Missing'
// CHECK: mistaken.def:3:{{[0-9]+}}: error: type 'acme_t' is defined by itself

// expected-no-diagnostics
void f(short4 v) {
  _Static_assert(__builtin_types_compatible_p(ushort, __typeof__(acme_hi4(v))), "");
}
