// The warnings that Clang shows by default.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify %s

enum colour { RED, GREEN, BLUE };
int falls(int a) { if (a) return 1; } // expected-warning {{non-void function does not return a value in all control paths}}
int endless(int a) { for (;;) if (a) return 1; }
int *escapes(void) { int a; return &a; } // expected-warning {{address of stack memory associated with local variable 'a' returned}}
void all(int a, unsigned char u, enum colour c) {
  int array[3]; // expected-note {{array 'array' declared here}}
  a; // expected-warning {{expression result unused}}
  a == 1; // expected-warning {{equality comparison result unused}} expected-note {{use '=' to turn this equality comparison into an assignment}}
  a = 1 / 0; // expected-warning {{division by zero is undefined}}
  if (0) a = 1 / 0;
  a = 1.5f; // expected-warning {{implicit conversion from 'float' to 'int' changes value from 1.5 to 1}}
  char narrow = 300; // expected-warning {{implicit conversion from 'int' to 'char' changes value from 300 to 44}}
  a = array[3]; // expected-warning {{array index 3 is past the end of the array (that has type '__private int[3]')}}
  int *end = &array[3];
  if (a = 1) {} // expected-warning {{using the result of an assignment as a condition without parentheses}} expected-note {{place parentheses around the assignment to silence this warning}} expected-note {{use '==' to turn this assignment into an equality comparison}}
  a = a & 1 == 0; // expected-warning {{& has lower precedence than ==; == will be evaluated first}} expected-note {{place parentheses around the '==' expression to silence this warning}} expected-note {{place parentheses around the & expression to evaluate it first}}
  a = 1 << a + 1; // expected-warning {{operator '<<' has lower precedence than '+'; '+' will be evaluated first}} expected-note {{place parentheses around the '+' expression to silence this warning}}
  a = a && 4; // expected-warning {{use of logical '&&' with constant operand}} expected-note {{use '&' for a bitwise operation}} expected-note {{remove constant to silence this warning}}
  a = 2147483647 + 1; // expected-warning {{overflow in expression; result is -2'147'483'648 with type 'int'}}
  if (a); // expected-warning {{if statement has empty body}} expected-note {{put the semicolon on a separate line to silence this warning}}
  switch (c) { case RED: break; } // expected-warning {{enumeration values 'GREEN' and 'BLUE' not handled in switch}}
}
