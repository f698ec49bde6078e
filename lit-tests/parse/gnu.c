// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -std=gnu17 -fsyntax-only -verify %s

__extension__ typedef long long wide;
asm("nop");
extern int renamed __asm__("other") __attribute__((weak)), __attribute__((unused)) second;
__attribute__((unused)) static __inline__ int __attribute__((__const__, , noinline)) *
    __attribute__((aligned(8))) everywhere(int __attribute__((unused)) a __attribute__((unused)));
[[gnu::unused]] static int standard;

struct __attribute__((packed)) before { char c; int i; };
struct after { char c; __extension__ int i; } __attribute__((packed)) variable;
_Static_assert(sizeof(struct before) == 5 && sizeof(struct after) == 5, "");
enum { OLD __attribute__((deprecated)) = 1, };

int ranges[] = {[1 ... 3] = 1, [5] 2}; // expected-warning {{use of GNU 'missing =' extension in designator}}
_Static_assert(sizeof ranges == 24, "");
struct after old = {i: 1}; // expected-warning {{use of GNU old-style field designator extension}}

int statements(int a) {
  __label__ out;
  __extension__ int b = __extension__({ typeof(a) c = a; c + 1; });
  __auto_type target = &&out;
  switch (a) {
  case 1 ... 3:
    b++;
    __attribute__((fallthrough));
  default:
    goto *target;
  }
  asm volatile("" : [result] "=r"(a) : "r"(b) : "memory", "cc");
  asm goto("" :::: out);
out: __attribute__((unused));
  return _Generic(a, long: 1, default: 2) + __builtin_choose_expr(1, a, 0.5);
}

void labels(void) {
first:
  int a; // expected-warning {{label followed by a declaration is a C23 extension}}
last:
} // expected-warning {{label at end of compound statement is a C23 extension}}
