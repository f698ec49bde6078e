// Jumps, labels, cases and returns.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify %s

int all(int a, float f) {
  switch (a) {
  case 1: // expected-note {{previous case defined here}}
  case 1: // expected-error {{duplicate case value '1'}}
  default: // expected-note {{previous case defined here}}
  default: // expected-error {{multiple default labels in one switch}}
  case a:; // expected-error {{expression is not an integer constant expression}}
  }
  switch (f) {} // expected-error {{statement requires expression of integer type ('float' invalid)}}
  break; // expected-error {{'break' statement not in loop or switch statement}}
  continue; // expected-error {{'continue' statement not in loop statement}}
  case 2:; // expected-error {{'case' statement not in switch statement}}
  goto nowhere; // expected-error {{use of undeclared label 'nowhere'}}
again: ; // expected-note {{previous definition is here}}
again: ; // expected-error {{redefinition of label 'again'}}
  a = ({ int b = a; b + 1; });
  return; // expected-error {{non-void function 'all' should return a value}}
}
void nothing(void) { return 1; } // expected-error {{void function 'nothing' should not return a value}}
int scoped(void) {
  if (sizeof(enum { INSIDE })) return INSIDE;
  return INSIDE; // expected-error {{use of undeclared identifier 'INSIDE'}}
}
