// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s

int printf(const char *, ...);
void say(int level, const char *, ...) __attribute__((format(printf, 2, 3)));

void f(char c, short s, long l, unsigned long size, double d, char *text) {
  printf("%hhd %hd %ld %zu %lf %p %.*s", c, s, l, size, d, text, 3, text);
  printf("%s", l);           // expected-warning {{format specifies type 'char *' but the argument has type 'long'}}
  say(1, "%zu", d);          // expected-warning {{format specifies type 'size_t' (aka 'unsigned long') but the argument has type 'double'}}
  __builtin_printf("%Lf", d); // expected-warning {{format specifies type 'long double'}}
  printf("%v4d", l);         // expected-warning {{invalid conversion specifier 'v'}}
}
