// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fsyntax-only -verify %s
#define BODY(x) { x }
#define TIMES 4
#define UNROLL _Pragma("unroll TIMES")
kernel void k(global int *out) BODY( // expected-note {{expansion of macro 'BODY' requested here}}
#pragma unroll TIMES // expected-error {{embedding a #pragma directive within macro arguments is not supported}}
  for (int i = 0; i < 4; i++) out[i] = 0;
  UNROLL for (int i = 0; i < 4; i++) out[i] = 1;
)
