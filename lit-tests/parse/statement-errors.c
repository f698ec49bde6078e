// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify -Wno-unused-value %s
// Each error is reported once, and what follows it is still checked.

typedef int T;
int g(int, int);
#define ONE() 1

int semicolons(int a) {
  a = 1 // expected-error {{expected ';' after expression}}
  a = 2;
  a = ONE() // expected-error {{expected ';' after expression}}

  a = g(1, 2)); // expected-error {{extraneous ')' before ';'}}
  while (a) { break } // expected-error {{expected ';' after break statement}}
  { do a++; while (a) } // expected-error {{expected ';' after do/while statement}}
  return a // expected-error {{expected ';' after return statement}}
}

void expressions(int a, int *p) {
  a = ; // expected-error {{expected expression}}
  a = 1 + * ; // expected-error {{expected expression}}
  a = T; // expected-error {{unexpected type name 'T': expected expression}}
  a = g(1, ); // expected-error {{expected expression}}
  a = (1 + 2; // expected-error {{expected ')'}} expected-note {{to match this '('}}
  a = p[1; // expected-error {{expected ']'}} expected-note {{to match this '['}}
  a = a ? 1 2; // expected-error {{expected ':'}} expected-note {{to match this '?'}}
  a = p->; // expected-error {{expected identifier}}
  a = sizeof int; // expected-error {{expected parentheses around type name in sizeof expression}}
  a = missing; // expected-error {{use of undeclared identifier 'missing'}}
}

void control(int a) {
  if a) a++; // expected-error {{expected '(' after 'if'}}
  if (a)) a++; // expected-error {{extraneous ')' after condition, expected a statement}}
  if (a +) { a = missing; } // expected-error {{expected expression}} expected-error {{use of undeclared identifier 'missing'}}
  if (a) int b; // expected-error {{expected expression}}
  a++;
  else a++; // expected-error {{expected expression}}
  for (a = 0; a < 2) a++; // expected-error {{expected ';' in 'for' statement specifier}}
  switch (a) {
  case 1; // expected-error {{expected ':' after 'case'}}
  default break; // expected-error {{expected ':' after 'default'}}
  }
  goto 1; // expected-error {{expected identifier}}
  { if (a) } // expected-error {{expected statement}}
}

int slips(int a, int *p) {
  a = g(1, 2;); // expected-error {{unexpected ';' before ')'}}
  a = p[0;]; // expected-error {{unexpected ';' before ']'}}
  a = 1, // expected-error {{expected ';' after expression}}
  if (a) a++;
  int b = 1, // expected-error {{expected ';' at end of declaration}}
  T c = b;
  return c;
}

void nested(void) {
  int inner(void) { return 1; } // expected-error {{function definition is not allowed here}}
}

// expected-error@+1 {{expected '}'}} expected-note@+1 {{to match this '{'}}
void unfinished(void) {
