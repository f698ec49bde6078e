// RUN: %clang_cc1 -fsyntax-only -verify=expected,default %s
// RUN: %clang_cc1 -fsyntax-only -verify=expected,default,undef -Wundef %s
// RUN: %clang_cc1 -fsyntax-only -verify=expected,strict -Werror %s
// RUN: %clang_cc1 -fsyntax-only -verify=expected,default -Werror -Wno-error=multichar %s
// RUN: %clang_cc1 -fsyntax-only -verify=expected -Wno-most %s
// RUN: %clang_cc1 -fsyntax-only -verify=silent -w -Werror=multichar %s
// silent-no-diagnostics
#if UNKNOWN // undef-warning {{'UNKNOWN' is not defined, evaluates to 0}}
#endif
int a = 'ab'; // default-warning {{multi-character}} strict-error {{multi-character}}

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wmultichar"
int b = 'ab';
#pragma GCC diagnostic error "-Wmultichar"
int c = 'ab'; // expected-error {{multi-character}}
#pragma clang diagnostic pop

#define QUIET(x) \
  _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wmultichar\"") x \
  _Pragma("clang diagnostic pop")
QUIET(int d = 'ab';)
int e = 'ab'; // default-warning {{multi-character}} strict-error {{multi-character}}
