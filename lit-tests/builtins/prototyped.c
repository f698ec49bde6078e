// RUN: %clang_cc1 -triple riscv64 -fsyntax-only -Wno-unused-value -Wno-builtin-requires-header -verify %s

// Where va_list is a pointer, it is passed by reference.
void f(int n, ...) {
  __builtin_va_list list, copy;
  __builtin_va_start(list, n);
  __builtin_va_copy(copy, list);
  __builtin_va_end(n); // expected-error {{cannot bind to a value of unrelated type 'int'}}
  __builtin_va_end(0); // expected-error {{cannot bind to a temporary of type 'int'}}
}

void g(long n, double chance, void **buffer) {
  __builtin_expect_with_probability(n, 1, 0.9);
  __builtin_expect_with_probability(n, 1, chance); // expected-error {{must be constant floating-point expression}}
  __builtin_expect_with_probability(n, 1, 1.5);    // expected-error {{is outside the range [0.0, 1.0]}}
  __builtin_setjmp(buffer);    // expected-error {{__builtin_setjmp is not supported for the current target}}
  __builtin_fprintf(0, "");    // expected-error {{use of unknown builtin '__builtin_fprintf'}}
  strlen("");                  // expected-error {{call to undeclared library function 'strlen'}} expected-note {{include the header <string.h>}}
}
// expected-note@* 0+ {{}}
