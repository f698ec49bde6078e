// What plain C has and OpenCL lacks.
//
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -std=gnu11 -fsyntax-only -verify %s

#define IS(type, value) _Static_assert(__builtin_types_compatible_p(type, __typeof__(value)), #value)
struct flags { unsigned small : 2; unsigned whole : 32; } flags;
IS(int, flags.small + 1);
IS(int, (flags.small = 1) + 1);
IS(unsigned, flags.whole + 1);
struct wide { char c : 9; }; // expected-error {{width of bit-field 'c' (9 bits) exceeds the width of its type (8 bits)}}
struct tail { int n; int rest[]; }; // expected-note {{initialized flexible array member 'rest' is here}}
struct tail whole = {1, {2, 3}};
typedef union { int *i; float *f; } either __attribute__((transparent_union));
void accept(either e);
int old(a, b) int a; float b; { return a; } // expected-warning {{a function definition without a prototype is deprecated in all versions of C and is not supported in C23}}
int (*indirect)() = old;
void all(int n, float *f) {
  int sized[n];
  int filled[n] = {1}; // expected-error {{variable-sized object may not be initialized}}
  struct tail local = {1, {2}}; // expected-error {{initialization of flexible array member is not allowed}}
  __auto_type made = (struct { int a; }){5};
  accept(f);
  undeclared(made.a); // expected-error {{call to undeclared function 'undeclared'; ISO C99 and later do not support implicit function declarations}}
}
