// Calls that no overload, or more than one, suits.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -finclude-default-header -verify-ignore-unexpected=note -fsyntax-only -verify %s

int all(int a, float4 v, int4 w) {
  a = min(a, 1u); // expected-error {{call to 'min' is ambiguous}}
  a = sin(a); // expected-error {{call to 'sin' is ambiguous}}
  v = fmax(v, w); // expected-error {{no matching function for call to 'fmax'}}
  return abs(); // expected-error {{no matching function for call to 'abs'}}
}
