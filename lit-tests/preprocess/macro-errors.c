// RUN: %clang_cc1 -Eonly -verify %s
#define // expected-error {{macro name missing}}
#define 1 // expected-error {{macro name must be an identifier}}
#define defined // expected-error {{'defined' cannot be used as a macro name}}
#define A(x, x) // expected-error {{duplicate macro parameter name 'x'}}
#define B(x y) // expected-error {{expected comma in macro parameter list}}
#define C(x) #y // expected-error {{'#' is not followed by a macro parameter}}
#define D x ## // expected-error {{'##' cannot appear at end of macro expansion}}
#define E(...) __VA_OPT__ x // expected-error {{missing '(' following __VA_OPT__}}
#define F+ // expected-warning {{ISO C99 requires whitespace after the macro name}}
#undef __FILE__ // expected-warning {{undefining builtin macro}}

#define SAME  1 +  2
#define SAME 1 + 2 // expected-note {{previous definition is here}}
#define SAME 1+2 // expected-warning {{'SAME' macro redefined}}

#define two(a, b) a ## b // expected-note 4 {{macro 'two' defined here}}
two(1) // expected-error {{too few arguments provided to function-like macro invocation}}
two(1, 2, 3) // expected-error {{too many arguments provided to function-like macro invocation}}
two(a, (int2){1, 2}) // expected-error {{too many arguments}} expected-note {{parentheses are required}}
two(+, /) // expected-error {{pasting formed '+/', an invalid preprocessing token}}
#define again(a) a ## ## a
again(x) // expected-error {{pasting formed 'x##', an invalid preprocessing token}}
two(1, // expected-error {{unterminated function-like macro invocation}}
