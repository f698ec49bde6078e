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
enum shape { ROUND };
void more(int a, float f, bool b, enum colour c) {
  f = f / 2147483647; // expected-warning {{implicit conversion from 'int' to 'float' changes value from 2147483647 to 2147483648}}
  f = 16777216;
  if ((a == 1)) {} // expected-warning {{equality comparison with extraneous parentheses}} expected-note {{remove extraneous parentheses around the comparison to silence this warning}} expected-note {{use '=' to turn this equality comparison into an assignment}}
  if (a) if (b) a = 1; else a = 2; // expected-warning {{add explicit braces to avoid dangling else}}
  if (!a == 1) {} // expected-warning {{logical not is only applied to the left hand side of this comparison}} expected-note {{add parentheses after the '!' to evaluate the comparison first}} expected-note {{add parentheses around left hand side expression to silence this warning}}
  switch (a < 1) { default: break; } // expected-warning {{switch condition has boolean value}}
  enum shape s = c; // expected-warning {{implicit conversion from enumeration type 'enum colour' to different enumeration type 'enum shape'}}
  a = a++; // expected-warning {{multiple unsequenced modifications to 'a'}}
  if (&a) {} // expected-warning {{address of 'a' will always evaluate to 'true'}}
  a = a | (f < 0) ? 1 : 2; // expected-warning {{operator '?:' has lower precedence than '|'; '|' will be evaluated first}} expected-note {{place parentheses around the '|' expression to silence this warning}} expected-note {{place parentheses around the '?:' expression to evaluate it first}}
  char decimal = 200; // expected-warning {{implicit conversion from 'int' to 'char' changes value from 200 to -56}}
  char pattern = 0xC8;
  a = 1e10; // expected-warning {{implicit conversion of out of range value from 'double' to 'int' is undefined}}
}
