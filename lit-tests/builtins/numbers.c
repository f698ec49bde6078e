// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -Wno-unused-value -verify %s

void f(int i, unsigned u, float x, const int *fixed, char *p) {
  __builtin_add_overflow(i, u, p);
  __builtin_mul_overflow(x, i, &i);  // expected-error {{operand argument to overflow builtin must be an integer type ('float' invalid)}}
  __builtin_sub_overflow(i, i, fixed); // expected-error {{must be a pointer to a non-const integer type}}
  __builtin_isless(i, u);            // expected-error {{ordered compare requires two args of floating point type}}
  __builtin_popcountg(i);            // expected-error {{1st argument must be a scalar unsigned integer type (was 'int')}}
  __builtin_isfpclass(x, 1024);      // expected-error {{argument value 1024 is outside the valid range [0, 1023]}}
  __builtin_assume_aligned(p, 12);   // expected-error {{requested alignment is not a power of 2}}
  __builtin_align_up(x, 4);          // expected-error {{operand of type 'float' where arithmetic or pointer type is required}}
  __builtin_prefetch(p, i);          // expected-error {{argument to '__builtin_prefetch' must be a constant integer}}
  __builtin_object_size(p, 4);       // expected-error {{argument value 4 is outside the valid range [0, 3]}}
}

int sum(int n, int m, ...) {
  __builtin_va_list list, copy;
  __builtin_va_start(list, m);
  __builtin_va_start(list, n); // expected-warning {{second argument to 'va_start' is not the last non-variadic parameter}}
  __builtin_va_copy(copy, list);
  __builtin_va_end(list);
  return 0;
}

void fixed(int n) {
  __builtin_va_list list;
  __builtin_va_start(list, n); // expected-error {{'va_start' used in function with fixed args}}
}
