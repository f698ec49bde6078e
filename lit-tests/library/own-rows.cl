// REQUIRES: clavail
// RUN: %clang_cc1 --defs %S/Inputs/vendor.def -triple amdgcn-amd-amdhsa -finclude-default-header -fsyntax-only -verify %s

// expected-no-diagnostics
void f(short4 v) {
  _Static_assert(__builtin_types_compatible_p(ushort, __typeof__(acme_hi4(v))), "");
}
