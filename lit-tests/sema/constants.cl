// Constant evaluation by C's integer rules, with OpenCL's shifts and 128-bit long long.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -Wno-integer-overflow -fsyntax-only -verify %s

#define IS(type, value) _Static_assert(__builtin_types_compatible_p(type, __typeof__(value)), #value)
IS(int, 2147483647);
IS(long, 2147483648);
IS(unsigned, 0x80000000);
IS(long, 1u + 1L);
IS(int, (char)1 + (short)1);
_Static_assert(-1 > 0u && -1L < 0u, "");
_Static_assert(-7 / 2 == -3 && -7 % 2 == -1, "");
_Static_assert((1 << 33) == 2 && (-8 >> 1) == -4, "");
_Static_assert((unsigned char)257 == 1 && (bool)0.5f, "");
_Static_assert(0xFFFFFFFFFFFFFFFFUL / 2 == 0x7FFFFFFFFFFFFFFF, "");
_Static_assert(0xFFFFFFFFFFFFFFFFULL + 1 != 0, "");
_Static_assert(_Generic(1.0f, float: 1, default: 0), "");
struct mixed { char c; long l[3]; };
_Static_assert(__builtin_offsetof(struct mixed, l[2]) == 24 && sizeof(struct mixed) == 32, "");
enum { FIRST = 5, SECOND };
_Static_assert(SECOND == 6, "");
_Static_assert(0, "false"); // expected-error {{static assertion failed: false}}
