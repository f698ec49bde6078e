// Overload resolution, each winner told by its result type.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -finclude-default-header -fsyntax-only -verify %s

#define OVERLOAD __attribute__((overloadable))
#define IS(type, call) _Static_assert(__builtin_types_compatible_p(type, __typeof__(call)), #call)

char OVERLOAD pick(int);
short OVERLOAD pick(long);
int OVERLOAD pick(double);
long OVERLOAD pick(float4);

char OVERLOAD where(global int *);
short OVERLOAD where(const global int *);
int OVERLOAD where(local int *);

void all(uchar c, float f, global int *g, const global int *k, volatile global uint *u) {
  IS(char, pick(c));
  IS(int, pick(f));
  IS(short, pick(1L));
  IS(long, pick((float4)f));
  IS(char, where(g));
  IS(short, where(k));
  // The pointer decides, although the 0 would suit the int overload better.
  IS(uint, atomic_add(u, 0));
  IS(float4, clamp((float4)f, 0, 1));
}
// expected-no-diagnostics
