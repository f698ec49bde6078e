// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -fsyntax-only -verify -verify-ignore-unexpected=note -verify-ignore-unexpected=warning %s

// The header is found with no flag that asks for it.
#include <opencl-c.h>

typedef int Two __attribute__((vector_size(8)));
struct Never;
void nothing(void);
__attribute__((overloadable)) int pick(constant void *);
__attribute__((overloadable)) char pick(int *);

// In parentheses, a scalar becomes an element before it becomes a vector.
_Static_assert((int4)(true).x == 1 && ((int4)true).x == -1, "");
_Static_assert(sizeof pick((void *)0) == 1, "");

void operands(long wide, global struct Never *never, global void *any) {
  Two bits = (Two)wide;
  Two element = (Two)(wide); // expected-error {{invalid conversion between vector type}}
  _Generic(*never, default: 1);
  __asm__("" : : "m"(*any));
  __asm__("" : : "n"(nothing())); // expected-error {{'void'}}
  int (^block)(void) = ^{ return 1; };
  static int (^same)(void) = block;
}

__attribute__((noconvergent(missing))) void a(void); // expected-error {{undeclared identifier 'missing'}}
__attribute__((suppress(1))) void b(void); // expected-error {{expected string literal}}
__attribute__((vendor_hint(word, 4))) void c(void);
__attribute__((vendor_hint(4, missing))) void d(void); // expected-error {{undeclared identifier 'missing'}}
[[vendor::hint(4, missing)]] void e(void);
