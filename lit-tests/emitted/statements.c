// Which statements become code. Clang stops after the first function with an error, so there is one.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -w -verify -emit-llvm -o /dev/null %s

#define DOT __builtin_amdgcn_sdot4(v, v, 0, 0)
__attribute__((noreturn)) void stop(void);
enum { OFF };

int all(int v, int which) {
  if (which == 1) { if (v) return 1; else return 2; v = DOT; }
  if (which == 2) { if (v) return 1; v = DOT; } // expected-error {{needs target feature}}
  if (which == 3) { while (1) {} v = DOT; }
  if (which == 4) { for (;;) {} v = DOT; }
  if (which == 5) { for (;;) { if (v) break; } v = DOT; } // expected-error {{needs target feature}}
  if (which == 6) { for (;;) { switch (v) { case 1: break; } } v = DOT; }
  if (which == 7) { do { return 1; } while (0); v = DOT; } // expected-error {{needs target feature}}
  if (which == 8) { for (; v; v = DOT) return 1; } // expected-error {{needs target feature}}
  if (which == 9) { while (v) { continue; v = DOT; } }
  if (which == 10) { stop(); v = DOT; }
  if (which == 11) { __builtin_unreachable(); v = DOT; }
  if (which == 12) { __builtin_trap(); v = DOT; } // expected-error {{needs target feature}}
  if (which == 13) { __builtin_amdgcn_endpgm(); v = DOT; } // expected-error {{needs target feature}}
  if (which == 14) { return 1; int late = DOT; }
  if (which == 15) { goto over; v = DOT; over: ; }
  if (which == 16) { return 1; { v = DOT; entry: ; } }
  if (which == 17) { return 1; while (v) { v = DOT; inner: ; } } // expected-error {{needs target feature}}
  if (which == 18) { switch (v) { v = DOT; default: return 1; } v = DOT; }
  if (which == 19) { switch (v) { case 1: return 1; } v = DOT; } // expected-error {{needs target feature}}
  if (OFF) v = DOT;
  if (1) v = 1; else v = DOT;
  if (0.0) v = DOT; // expected-error {{needs target feature}}
  if (__builtin_constant_p(v)) v = DOT; // expected-error {{needs target feature}}
  if (!__builtin_constant_p(3)) v = DOT;
  if (sizeof(int) == 2) v = DOT;

  switch (2) { case 1: v = DOT; case 2: v = 1; break; default: v = DOT; }
  switch (2) { case 2: v = 1; case 3: v = DOT; } // expected-error {{needs target feature}}
  switch (9) { case 1: v = DOT; }
  switch (9) { default: break; case 1: v = DOT; }
  switch (2) { case 1: v = DOT; case 2: if (v) break; } // expected-error {{needs target feature}}
  switch (2) { case 2: break; case 0 ... 1: v = DOT; } // expected-error {{needs target feature}}
  switch (2) { int skipped; case 1: v = DOT; case 2: break; } // expected-error {{needs target feature}}
  switch (2) { case 1: v = DOT; case 2: { int kept = 1; v = kept; } break; }
  switch (2) { case 2: break; case 1: side: v = DOT; } // expected-error {{needs target feature}}
  return v;
}
