// Slips in statements and initializers.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -finclude-default-header -verify %s -Wall

#define WIDTH (4 * (1 + 1 + 1 + 1 + 1 + 1))
enum { FLAG = 4 };
struct __attribute__((packed)) header { char c; struct { int i; } body; };
struct fixed { const int i; };

void statements(global int *p, int i, float f, float4 v) {
  i =- 1; // expected-warning {{use of unary operator that may be intended as compound assignment (-=)}}
  i =-1;
  i |= i; // expected-warning {{explicitly assigning value of variable}}
  switch (WIDTH) { case 16: p[0] = 1; } // expected-warning {{no case matching constant switch condition '24'}}
  switch (WIDTH) { case 24: p[0] = 1; }
  p[1] = i / (WIDTH - 24); // expected-warning {{division by zero is undefined}}
  p[2] = (v + 16777217).x; // expected-warning {{changes value from 16777217 to 16777216}}
  v /= 0xffffffffu; // expected-warning {{changes value from 4294967295 to 4294967296}}
  p[2] = -INT_MIN; // expected-warning {{overflow in expression; result is -2'147'483'648 with type 'int'}}
  p[2] = -0.0f; // expected-warning {{implicit conversion from 'float' to 'int' changes value}}
  if (f > 1.0f && f < 0.5f) p[3] = 1; // expected-warning {{non-overlapping comparisons always evaluate to false}}
  if (f > 0.5f && f < 1.0f) p[3] = 1;
  if (i | FLAG) p[4] = 1; // expected-warning {{bitwise or with non-zero value always evaluates to true}}
}

void objects(struct header *h, int **out) {
  *out = &h->body.i; // expected-warning {{taking address of packed member 'body'}}
  *out = false; // expected-warning {{to null from a constant boolean expression}}
  struct fixed unset; // expected-warning {{with const member leaves the object uninitialized}} expected-note@7 0-1 {{declared 'const' here}}
  (void)unset;
}

// expected-note@* 3 {{previous initialization is here}}
constant int follows[] = {[1] = 2, [0] = 1, 3}; // expected-warning {{initializer overrides prior initialization}}
constant int range[] = {[1] = 2, [0 ... 2] = 1}; // expected-warning {{initializer overrides prior initialization}}
constant union { int i; float f; } either = {.i = 1, .f = 2}; // expected-warning {{initializer overrides prior initialization}}
