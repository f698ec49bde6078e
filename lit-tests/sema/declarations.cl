// Redeclarations, and the specifiers that do not go together.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify %s

int twice(void) { return 0; } // expected-note {{previous definition is here}}
int twice(void) { return 1; } // expected-error {{redefinition of 'twice'}}
int differs(int); // expected-note {{previous declaration is here}}
int differs(float); // expected-error {{conflicting types for 'differs'}}
int later(void); // expected-note {{previous declaration is here}}
static int later(void); // expected-error {{static declaration of 'later' follows non-static declaration}}
typedef int T; // expected-note {{previous definition is here}}
typedef float T; // expected-error {{typedef redefinition with different types ('float' vs 'int')}}
struct tag { int a; int a; }; // expected-error {{duplicate member 'a'}} expected-note {{previous declaration is here}} expected-note {{previous use is here}}
union tag other(void); // expected-error {{use of 'tag' with tag type that does not match previous declaration}}
enum { RED, RED }; // expected-error {{redefinition of enumerator 'RED'}} expected-note {{previous definition is here}}
unsigned float bad_sign(void); // expected-error {{'float' cannot be signed or unsigned}}
short long bad_width(void); // expected-error {{cannot combine with previous 'short' declaration specifier}}
void parameters(int a, int a); // expected-error {{redefinition of parameter 'a'}} expected-note {{previous declaration is here}}
void scopes(int a) { // expected-note {{previous definition is here}}
  int a; // expected-error {{redefinition of 'a'}}
  { int b; float b; } // expected-error {{redefinition of 'b' with a different type: '__private float' vs '__private int'}} expected-note {{previous definition is here}}
  void nothing; // expected-error {{variable has incomplete type 'void'}}
  int untyped(a); // expected-error {{a parameter list without types is only allowed in a function definition}}
  int negative[-1]; // expected-error {{'negative' declared as an array with a negative size}}
  struct missing m; // expected-error {{variable has incomplete type '__private struct missing'}} expected-note {{forward declaration of 'struct missing'}}
}
