// RUN: %clang_cc1 -Eonly -verify %s
#define X 1
#pragma push_macro("X")
#define X 2
#pragma pop_macro("X")
#if X != 1
#error not restored
#endif
#pragma pop_macro("X") // expected-warning {{could not pop 'X', no matching push_macro}}

#define WHO "world"
#pragma message("hello " WHO) // expected-warning {{hello world}}
#pragma GCC error "stop" // expected-error {{stop}}
#pragma once // expected-warning {{#pragma once in main file}}
#pragma GCC poison banned
banned // expected-error {{attempt to use a poisoned identifier}}
_Pragma(1) // expected-error {{_Pragma takes a parenthesized string literal}}

// expected-warning@+1 {{it's free text}}
#warning it's free text
