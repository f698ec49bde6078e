// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s
// expected-no-diagnostics

typedef int T;
typedef int (^unary)(int);

int f(read_only pipe int p, int x) {
  void (^const none)(void) = ^{};
  unary inferred = ^(int T) { return T * 2; };
  unary declared = ^int(int a) { return a ^ x; };
  T (^const no_list)(void) = ^T { return 1; };
  none();
  return inferred(1) ^ declared(2) ^ no_list();
}
