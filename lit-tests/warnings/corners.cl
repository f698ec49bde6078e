// Rare code that Clang takes, and its default warnings about some of it.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -Wunused-label -fsyntax-only -verify %s

#pragma push_macro("") // expected-warning {{'#pragma push_macro' expected a non-empty string}}
#define __STDC__ 1     // expected-warning {{redefining builtin macro}}

struct empty {};
long apart(struct empty *a, struct empty *b) {
  return a - b; // expected-warning {{subtraction of pointers to type 'struct empty' of zero size has undefined behavior}}
}

int values(float f) {
  int a[2] = {0, 1};     // expected-note {{array 'a' declared here}}
  _Complex c = 1;        // expected-warning {{plain '_Complex' requires a type specifier; assuming '_Complex double'}}
  if (0.3 == (double)f)  // expected-warning {{floating-point comparison is always false}}
    return 2[a];         // expected-warning {{array index 2 is past the end of the array}}
  return 1[a];
}

int aligned(global int *p) {
  __builtin_assume_aligned(p, 16); // expected-warning {{ignoring return value of function declared with const attribute}}
  global int *q = __builtin_assume_aligned(p, 16); // expected-error {{incompatible integer to pointer conversion}}
  return *(global int *)__builtin_assume_aligned(p, 16);
}

void labels(global int *p) {
  __attribute__((unused)) before: p[0] = 1;
  after: __attribute__((unused)) p[1] = 1;
  [[maybe_unused]] standard: p[2] = 1;
  bare: p[3] = 1; // expected-warning {{unused label 'bare'}}
}

enum __attribute__((flag_enum)) flags { A = 1, B = 2 };
enum __attribute__((enum_extensibility(open))) open { C };
void cases(enum flags f, enum open o) {
  switch (f) {
  case 0: case A: case B: case A | B:
  case 4:; // expected-warning {{case value not in enumerated type 'enum flags'}}
  }
  switch (o) { case C: case 9:; }
}
