// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify -Wno-everything %s

_Static_assert(2 + 3 * 4 == 14, "");
_Static_assert(20 - 4 - 3 == 13, "");
_Static_assert(64 / 4 / 2 % 5 == 3, "");
_Static_assert(1 << 2 + 1 == 8, "");
_Static_assert((1 < 2 << 1) == 1, "");
_Static_assert((3 > 2 == 0) == 0, "");
_Static_assert((2 & 2 == 2) == 0, "");
_Static_assert((1 ^ 3 & 2) == 3, "");
_Static_assert((1 | 1 ^ 1) == 1, "");
_Static_assert((0 && 0 | 1) == 0, "");
_Static_assert(1 || 0 && 0, "");
_Static_assert((1 ? 2 : 0 ? 3 : 4) == 2, "");
_Static_assert((0 || 1 ? 5 : 6) == 5, "");
_Static_assert((7 ?: 1) == 7, "");
_Static_assert(-2 * -3 == 6 && !0 + 1 == 2 && ~0 + 1 == 0, "");
_Static_assert((char)257 + 256 == 257, "");
_Static_assert(sizeof(char) + 1 == 2 && sizeof(int) * 2 == 8, "");
_Static_assert(sizeof (char[]){1, 2, 3} == 3, "");
_Static_assert(sizeof (long[]){1, 2}[0] == 8, "");

void assignments(int a, int b, char c) {
  a = b += c;
  _Static_assert(sizeof(c = a, a) == 4, "");
  a ? b = 1, b : c;
  a ? b : b = 1; // expected-error {{expression is not assignable}}
  a + b = 1; // expected-error {{expression is not assignable}}
}
