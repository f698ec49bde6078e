// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s

#define SAME(a, b) _Static_assert((a) == (b), "")

SAME(__builtin_clz(1), 31);
SAME(__builtin_clzll(1), 63);
SAME(__builtin_clzg((unsigned char)1), 7);
SAME(__builtin_ctzg(0u, 99), 99);
SAME(__builtin_ctz(40), 3);
SAME(__builtin_ffs(0), 0);
SAME(__builtin_ffsl(-8), 4);
SAME(__builtin_clrsb(-1), 31);
SAME(__builtin_popcountll(-1), 64);
SAME(__builtin_parity(7), 1);
SAME(__builtin_bswap16(0x1234), 0x3412);
SAME(__builtin_bswap64(0xff), 0xff00000000000000);
SAME(__builtin_bitreverse8(3), 0xc0);
SAME(__builtin_rotateleft32(0x80000001, 33), 3);
SAME(__builtin_rotateright8(1, 1), 0x80);
SAME(__builtin_abs(-4), 4);
SAME(__builtin_align_up(17, 16), 32);
SAME(__builtin_elementwise_add_sat((signed char)100, (signed char)100), 127);
SAME(__builtin_elementwise_sub_sat(1u, 2u), 0);
SAME(__builtin_elementwise_fshl(1u, 0x80000000u, 1u), 3);
SAME(__builtin_expect(5, 0), 5);
SAME(__builtin_strlen("ab\0c"), 2);
SAME(__builtin_isnan(__builtin_nanf("")), 1);
SAME(__builtin_isinf_sign(-__builtin_inf()), -1);
SAME(__builtin_isnormal(1e-40f), 0);
SAME(__builtin_isnormal(1e-40), 1);
SAME(__builtin_isfpclass(-0.0, 0x20), 1);
SAME(__builtin_fpclassify(0, 1, 2, 3, 4, 0.0), 4);
SAME(__builtin_isless(1.0, 2), 1);
SAME(__builtin_classify_type(1.0), 8);

int variable;
SAME(__builtin_constant_p(1 + 2), 1);
SAME(__builtin_constant_p("text"), 1);
SAME(__builtin_constant_p(variable), 0);

_Static_assert(__builtin_clz(0), ""); // expected-error {{not an integral constant expression}}
// expected-note@* 0+ {{}}
