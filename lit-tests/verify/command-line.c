// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -DTWICE=1 -verify %s

// A place in the command line is expected by its line there, as if in the main file.
#define TWICE 2 // expected-warning {{'TWICE' macro redefined}}
// expected-note@1 {{previous definition is here}}
