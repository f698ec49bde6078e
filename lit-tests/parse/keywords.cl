// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify=cl %s
// RUN: %clang_cc1 -triple spir -x c -std=c99 -fsyntax-only -verify=c99 %s
// RUN: %clang_cc1 -triple spir -x c -std=gnu99 -fsyntax-only -verify=gnu %s
// RUN: %clang_cc1 -triple spir -x c -std=c89 -fsyntax-only -verify=c89 %s

// Any word but a keyword can name an enumerator.
enum { global }; // cl-error {{expected identifier}}
enum { kernel }; // cl-error {{expected identifier}}
enum { half }; // cl-error {{expected identifier}}
enum { true }; // cl-error {{expected identifier}}
enum { image2d_t }; // cl-error {{expected identifier}}
enum { typeof }; // gnu-error {{expected identifier}}
enum { restrict }; // cl-error {{expected identifier}} c99-error {{expected identifier}} gnu-error {{expected identifier}}
enum { _Atomic }; // c89-error {{expected identifier}} c99-error {{expected identifier}} gnu-error {{expected identifier}}
enum { float4 };
