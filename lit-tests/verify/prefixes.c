// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify=quiet %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -DA -DB -verify=a,a-b %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -DA -DB -verify=a -verify=a-b %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -DA -DB -verify=a -verify-ignore-unexpected %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -DA -DB -verify=a -verify-ignore-unexpected=note,warning %s
// RUN: not %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -DA -DB -verify=a -verify-ignore-unexpected=error %s
// RUN: not %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -DA -verify=quiet %s
// RUN: not %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify=unused %s 2>&1 | FileCheck --check-prefix=NONE %s
// RUN: not %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify=1a %s 2>&1 | FileCheck --check-prefix=BAD %s
// NONE: error: no expected directives found: consider use of 'unused-no-diagnostics'
// BAD: error: invalid value '1a' in '-verify='

// quiet-no-diagnostics
#ifdef A
#error first
// a-error@-1 {{first}}
#endif
#ifdef B
#warning second
// a-b-warning@-1 {{second}}
#endif
