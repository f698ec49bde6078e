// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s

int a = one; // expected-error {{undeclared identifier 'one'}}
// expected-error@+1 {{'two'}}
int b = two;
int c = three;
// expected-error@-1 {{'three'}}
int d = four;
/* expected-error@8{{'four'}} */
int e = five; // #five
// expected-error@#five {{'five'}}
int f = six;
// expected-error@* {{'six'}}

int g = twice; int h = twice; // expected-error 2 {{'twice'}}
int i = often; int j = often; // expected-error + {{'often'}} expected-warning 0-1 {{absent}} expected-note 0+ {{absent}}
int k = z42; // expected-error-re {{identifier 'z{{[[:digit:]]+}}'{{$}}}}
// expected-warning@+1 {{{a }} b}}}
#warning a }} b

// Not directives: unexpected-error {{a}}, other-error {{a}}, expected-errors {{a}}.
const char *text = "// expected-error {{in a string}}";
#if 0
// expected-error {{in a skipped block}}
#endif
