// RUN: %clang_cc1 -Eonly -verify %s
#include name // expected-error {{expected "FILENAME" or <FILENAME>}}
#include "" // expected-error {{empty filename}}
#include <Inputs/once.h> // expected-error {{file not found with <angled> include; use "quotes" instead}}
#include "Inputs/misspelt-guard.h"
// expected-warning@Inputs/misspelt-guard.h:1 {{'MISSPELT_H' is used as a header guard here}}
// expected-note@Inputs/misspelt-guard.h:2 {{'MISPELT_H' is defined here; did you mean 'MISSPELT_H'?}}
#include "absent.h" // expected-error {{'absent.h' file not found}}
