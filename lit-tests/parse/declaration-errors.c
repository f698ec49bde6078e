// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s
// A name whose declaration is broken is still declared, so its uses are not errors too.

nonesuch unknown; // expected-error {{unknown type name 'nonesuch'}}
void parameter(nonesuch *p); // expected-error {{unknown type name 'nonesuch'}}
struct point { int x; };
point origin; // expected-error {{must use 'struct' tag to refer to type 'point'}}
int broken = 1 +, whole = 2; // expected-error {{expected expression}}
int list[] = {1, 2 3}; // expected-error {{expected '}'}} expected-note {{to match this '{'}}
int compared == 1; // expected-error {{invalid '==' at end of declaration; did you mean '='?}}
int uses(void) { return unknown + broken + whole + compared; }

int 1; // expected-error {{expected identifier or '('}}
int a b; // expected-error {{expected ';' after top level declarator}}
void no_body(void) 1; // expected-error {{expected function body after function declarator}}
void gap(int, , int); // expected-error {{expected parameter declarator}}
void reserved(int default, int); // expected-error {{invalid parameter name: 'default' is a keyword}}
} // expected-error {{extraneous closing brace ('}')}}

struct forgotten { int x; } // expected-error {{expected ';' after struct}}
int next;

struct members {
  int a b; // expected-error {{expected ';' at end of declaration list}}
  static int c; // expected-error {{type name does not allow storage class to be specified}}
  int last // expected-warning {{expected ';' at end of declaration list}}
};

enum empty {}; // expected-error {{use of empty enum}}
enum { A B }; // expected-error {{missing ',' between enumerators}}
int after_enum = B;
struct point designated = {.x 1}; // expected-error {{expected '=' or another designator}}

void block(void) {
  int c = 1 // expected-error {{expected ';' at end of declaration}}
  int d = c;
  nonesuch e; // expected-error {{use of undeclared identifier 'nonesuch'}}
}

void sizeless(int a[static]); // expected-error {{'static' may not be used without an array size}}
int labelled __asm__(L"wide"); // expected-error {{cannot use wide string literal in 'asm'}}
