// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

#pragma OPENCL EXTENSION cl_khr_fp16 enable // expected-warning {{missing ':' after 'cl_khr_fp16' - ignoring}}
#pragma OPENCL EXTENSION cl_khr_fp16 : on // expected-warning {{expected 'enable', 'disable', 'begin' or 'end' - ignoring}}
#pragma pack 1 // expected-warning {{missing '(' after '#pragma pack' - ignoring}}
#pragma clang attribute 1 // expected-error {{expected 'push', 'pop', or '(' after '#pragma clang attribute'}}

#pragma pack(push, 1)
struct tight { char c; int i; };
#pragma pack(pop)
struct loose { char c; int i; };
_Static_assert(sizeof(struct tight) == 5 && sizeof(struct loose) == 8, "");

void loops(int n) {
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
  half h;
  n = 1 +
#pragma nobody knows this
      2;
  if (n)
#pragma unroll 2 * 2
    for (;;) {}
  _Pragma("nounroll") while (n) {}
#pragma clang loop unroll(full) vectorize_width(4)
  do {} while (n);
#pragma unroll
  n++; // expected-error {{expected a for, while, or do-while loop to follow '#pragma unroll'}}
#pragma clang loop sideways(enable) // expected-error {{invalid option 'sideways'}}
  while (n) {}
}

void more_loops(int n) {
#pragma clang loop unroll(maybe) // expected-error {{invalid argument; expected 'enable', 'full' or 'disable'}}
  while (n) {}
#pragma unroll 2
#pragma nounroll // expected-error {{incompatible directives '#pragma nounroll' and '#pragma unroll(2)'}}
  while (n) {}
#pragma unroll
#pragma unroll // expected-error {{duplicate directives '#pragma unroll' and '#pragma unroll'}}
  while (n) {}
}

void in_turn(void) {
  half before;
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
  half after; // expected-error {{declaring variable of type '__private half' is not allowed}}
}

void counts(int n) {
  const int four = 4;
#pragma unroll four
  while (n) {}
#pragma unroll UNDEFINED // expected-error {{use of undeclared identifier 'UNDEFINED'}}
  while (n) {}
#pragma clang loop unroll_count(n) // expected-error {{expression is not an integer constant expression}}
  while (n) {}
#pragma unroll(-1) // expected-error {{invalid value '-1'; must be positive}}
  while (n) {}
#pragma clang loop vectorize(enable)
#pragma unroll 2
  while (n) {}
}

_Pragma("pack(push, 1)") struct wrapped { char c; int i; } _Pragma("pack(pop)");
struct unwrapped { char c; int i; };
_Static_assert(sizeof(struct wrapped) == 5 && sizeof(struct unwrapped) == 8, "");

#pragma OPENCL FP_CONTRACT OFF
void contraction(float x) {
#pragma OPENCL FP_CONTRACT ON
#pragma clang fp reassociate(on)
  x++;
#pragma OPENCL FP_CONTRACT OFF // expected-error {{'#pragma fp_contract' can only appear at file scope or at the start of a compound statement}}
  struct s {
#pragma STDC FP_CONTRACT OFF // expected-error {{this pragma cannot appear in struct declaration}}
    int a;
  };
}
