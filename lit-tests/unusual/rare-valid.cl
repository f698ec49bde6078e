// RUN: %clang_cc1 -triple spir64 -cl-std=CL1.2 -cl-ext=-cl_khr_fp64 -fsyntax-only -w -verify %s
// expected-no-diagnostics

void generic_after_star(global int *generic *p);
struct Unnamed { double; int a; };
__attribute__((constructor(70000))) void first(void) {}

_Static_assert(sizeof(vec_step(int)) == 8, "");

void deduced(global long *p) { __auto_type *q = p; _Static_assert(sizeof(*q) == 8, ""); }

typedef int Lanes __attribute__((mode(V4SI)));
_Static_assert(sizeof(Lanes) == 16, "");

#pragma pack(push, outer, 2)
#pragma pack(push, 1)
#pragma pack(pop, outer)
struct Loose { char a; int b; };
_Static_assert(sizeof(struct Loose) == 8, "");

void takes_function(int callback(int));
typedef read_write image2d_t Unused;
_Static_assert(sizeof(int __attribute__((mode(QI)))) == 4 && __alignof__(int(void)) == 4, "");
constant int braced = {{1, .ignored = 2}};
constant int *constant far = &braced + 1LL;
void step(global half *p) { ++*p; }
