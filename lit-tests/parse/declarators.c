// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -std=gnu11 -fsyntax-only -verify -Wno-deprecated-non-prototype %s
// expected-no-diagnostics

#define SAME(a, b) _Static_assert(__builtin_types_compatible_p(__typeof__(a), b), "")

int *pointers[3], (*to_array)[3], *const *nested, (((plain)));
typedef int *pointer, triple[3], function(void);
SAME(pointers, pointer[3]);
SAME(to_array, triple *);
SAME(nested, const pointer *);
SAME(plain, int);

int (*returns_function(int))(void);
SAME(returns_function(1), function *);
SAME(int (*(*)[2])(void), function *(*)[2]);

void arrays(int a[static const 2], int b[*], int[restrict], int n, int c[n]);

int old_style(a, b) char *b; long a; { return a + *b; }

struct bits { int a : 1, : 0, b : 2 __attribute__((packed)); union { int c; }; _Static_assert(1, ""); };
enum wide : long { WIDE };
_Static_assert(sizeof(enum wide) == 8, "");
struct with_enum { enum wide : 2; };
_Atomic(int) atomic_of;
_Atomic int atomic_qualified;
SAME(&atomic_of, __typeof__(&atomic_qualified));
_Alignas(16) _Alignas(long) char aligned;
