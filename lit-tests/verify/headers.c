// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s

#include "Inputs/header.h"
// expected-warning@Inputs/header.h:3 {{named by its includer}}
// expected-warning@Inputs/header.h:* {{somewhere in it}}

#warning anywhere
// expected-warning@*:* {{anywhere}}
