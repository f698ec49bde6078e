// Which conditions Clang settles before it generates code. It stops after the first function with
// an error, so there is one.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -w -verify -emit-llvm -o /dev/null %s

#define DOT v = __builtin_amdgcn_sdot4(v, v, 0, 0)
typedef struct { int a, b; } Pair;
constant int loaded = 2;
constant const int replaced = 2;
constant Pair pair = {1, 2};

int all(int v, int which) {
  // A while is endless if the code for its condition comes out as a constant.
  if (which == 1) { while (-loaded) {} DOT; } // expected-error {{needs target feature}}
  if (which == 2) { while (-replaced) {} DOT; }
  if (which == 3) { while (pair.a) {} DOT; }
  if (which == 4) { while ("a"[0]) {} DOT; } // expected-error {{needs target feature}}
  if (which == 5) { while ((v++, 1)) {} DOT; }
  if (which == 6) { while ((v = 1.5f)) {} DOT; }
  if (which == 7) { for (; (v++, 1);) {} DOT; } // expected-error {{needs target feature}}
  if (which == 8) { while (loaded && 1) {} DOT; }
  if (which == 9) { while (1 && loaded) {} DOT; } // expected-error {{needs target feature}}
  if (which == 10) { while (2147483647 + 1) {} DOT; }
  if (which == 11) { while ((int)1e30f) {} DOT; } // expected-error {{needs target feature}}
  if (which == 12) { while ((-2147483647 - 1) / -1) {} DOT; } // expected-error {{needs target feature}}

  // An if is settled unless its behaviour is undefined.
  if (which == 13) { if ((2147483647 + 1) * 0) DOT; } // expected-error {{needs target feature}}
  if (which == 14) { if ((4294967295u + 1) * 0) DOT; }
  if (which == 15) { if (!(-1 << 1)) DOT; } // expected-error {{needs target feature}}
  if (which == 16) { if (!(1 << 31)) DOT; }
  if (which == 17) { if (!(2 << 31 | 1)) DOT; } // expected-error {{needs target feature}}
  if (which == 18) { if (!-(-2147483647 - 1)) DOT; } // expected-error {{needs target feature}}
  if (which == 19) { if ((-2147483647 - 1) % -1) DOT; } // expected-error {{needs target feature}}
  if (which == 20) { if (!(int)1e30f) DOT; } // expected-error {{needs target feature}}
  if (which == 21) { if (0.0f / 0.0f == 0) DOT; } // expected-error {{needs target feature}}
  if (which == 22) { if (1.0f / 0.0f == 0) DOT; }
  if (which == 23) { if (!(int[]){1, 2}[1]) DOT; }
  if (which == 24) { if (!(Pair){1, v}.a) DOT; } // expected-error {{needs target feature}}
  return v;
}
