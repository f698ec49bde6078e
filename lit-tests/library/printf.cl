// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -verify %s

void f(int i, long l, float x, float4 v, short2 s, constant char *text) {
  printf("%d %lu %5.2f %s %c %%\n", i, l, x, text, 'a');
  printf("%v4hlf %v2hd", v, s);
  printf("%v2hlf", v);  // expected-warning {{format specifies type 'float __attribute__((ext_vector_type(2)))' but the argument has type 'float4'}}
  printf("%d", x);      // expected-warning {{format specifies type 'int' but the argument has type 'float'}}
  printf("%x", l);      // expected-warning {{format specifies type 'unsigned int' but the argument has type 'long'}}
  printf("%d %d", i);   // expected-warning {{more '%' conversions than data arguments}}
  printf("%d", i, i);   // expected-warning {{data argument not used by format string}}
  printf("%y", i);      // expected-warning {{invalid conversion specifier 'y'}}
  printf("%vd", s);     // expected-warning {{incomplete format specifier}}
  printf("%hld", i);    // expected-warning {{length modifier 'hl' results in undefined behavior or no effect with 'd' conversion specifier}}
  printf("%#d", i);     // expected-warning {{flag '#' results in undefined behavior with 'd' conversion specifier}}
  printf("%-05d", i);   // expected-warning {{flag '0' is ignored when flag '-' is present}}
  printf("%*d", x, i);  // expected-warning {{field width should have type 'int', but argument has type 'double'}}
  printf(text);         // expected-warning {{format string is not a string literal}} expected-note {{treat the string as an argument}}
}
