int a = absent; // expected-error 3 {{undeclared}}
// expected-warning@+1 {{absent}}
#warning present
// expected-error@#nowhere {{a}}
// expected-error@absent.h:1 {{a}}
// expected-error@-9 {{a}}
// expected-error 3-1 {{a}}
// expected-error a
// expected-error {{a
// expected-error-re {{a}}
// expected-no-diagnostics
