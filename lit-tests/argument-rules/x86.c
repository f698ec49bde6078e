// Immediates, rounding modes, scales and tiles.
//
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -target-cpu sapphirerapids -verify=expected,range -fsyntax-only %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -target-cpu sapphirerapids -Wno-argument-outside-range -verify -fsyntax-only %s

typedef float v4 __attribute__((vector_size(16)));
typedef float v16 __attribute__((vector_size(64)));
typedef int i4 __attribute__((vector_size(16)));

void immediates(v4 a, v16 w, i4 index, const float *base) {
  a = __builtin_ia32_roundps(a, 15);
  a = __builtin_ia32_roundps(a, 16); // range-error {{argument value 16 is outside the valid range [0, 15]}}
  w = __builtin_ia32_addps512(w, w, 9);
  w = __builtin_ia32_addps512(w, w, 5); // expected-error {{invalid rounding argument}}
  a = __builtin_ia32_gatherd_ps(a, base, index, a, 3); // expected-error {{scale argument must be 1, 2, 4, or 8}}
  __builtin_ia32_tilezero(index[0]); // expected-error {{must be a constant integer}}
  __builtin_ia32_tdpbssd(0, 1, 2);
  __builtin_ia32_tdpbssd(0, 1, 1); // expected-error {{tile arguments must refer to different tiles}}
}
