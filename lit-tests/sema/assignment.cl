// Conversion as if by assignment, and what may be assigned to.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -Wno-unused-value -fsyntax-only -verify %s

struct box { int a; const int fixed; }; // expected-note 2 {{data member 'fixed' declared const here}} expected-note {{non-static data member 'fixed' declared const here}}
void take(int *p, const global float *q); // expected-note 4 {{passing argument to parameter 'p' here}} expected-note 2 {{'take' declared here}}
int *give(global int *g) {
  return g; // expected-error {{returning '__global int *__private' from a function with result type '__private int *' changes address space of pointer}}
}
void all(int a, global int *g, constant int *c, struct box s, unsigned *u, const int *k) {
  int array[3];
  const int one = 1; // expected-note {{variable 'one' declared const here}}
  s = a; // expected-error {{cannot assign to variable 's' with const-qualified data member 'fixed'}}
  s = s; // expected-error {{cannot assign to variable 's' with const-qualified data member 'fixed'}}
  take(g, 0); // expected-error {{passing '__global int *__private' to parameter of type '__private int *' changes address space of pointer}}
  take(1.0f, 0); // expected-error {{passing 'float' to parameter of incompatible type '__private int *'}}
  take(u, 0); // expected-warning {{passing '__private unsigned int *__private' to parameter of type '__private int *' converts between pointers to integer types with different sign}}
  take(k, 0); // expected-warning {{passing 'const __private int *__private' to parameter of type '__private int *' discards qualifiers}}
  take(array); // expected-error {{too few arguments to function call, expected 2, have 1}}
  take(array, 0, 0); // expected-error {{too many arguments to function call, expected 2, have 3}}
  one = 2; // expected-error {{cannot assign to variable 'one' with const-qualified type 'const __private int'}}
  s.fixed = 2; // expected-error {{cannot assign to non-static data member 'fixed' with const-qualified type 'const int'}}
  *c = 1; // expected-error {{read-only variable is not assignable}}
  array = 0; // expected-error {{array type '__private int[3]' is not assignable}}
  a + 1 = 2; // expected-error {{expression is not assignable}}
  a = g; // expected-error {{incompatible pointer to integer conversion assigning to '__private int' from '__global int *__private'}}
  g = a; // expected-error {{incompatible integer to pointer conversion assigning to '__global int *__private' from '__private int'}}
  g = array; // expected-error {{assigning '__private int *' to '__global int *__private' changes address space of pointer}}
  g = (void *)0;
  g = 1 - 1; // expected-warning {{expression which evaluates to zero treated as a null pointer constant of type '__global int *__private'}}
  float *other = array; // expected-error {{incompatible pointer types initializing '__private float *__private' with an expression of type '__private int[3]'}}
}
