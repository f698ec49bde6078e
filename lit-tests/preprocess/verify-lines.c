// RUN: %clang_cc1 -fsyntax-only -Werror -Wkeyword-macro -verify %s
#define BOTH(a, b) a, b
// A macro's arguments count as being on the line of its name.
int pair[] = {BOTH(1, // expected-error {{use of undeclared identifier 'missing'}}
                   missing)};
#pragma message "stays a warning" // expected-warning {{stays a warning}}
#define inline __inline__
#define while if // expected-error {{keyword is hidden by macro definition}}
#include "absent.h"
// expected-error@-1 {{'absent.h' file not found}}
