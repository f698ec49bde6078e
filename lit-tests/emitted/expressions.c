// Which operands become code.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -w -verify -emit-llvm -o /dev/null %s

#define DOT __builtin_amdgcn_sdot4(v, v, 0, 0)
struct box { int value; };

int all(int v, struct box b) {
  v += 1 || DOT;
  v += 0 || DOT; // expected-error {{needs target feature}}
  v += DOT && 0; // expected-error {{needs target feature}}
  v += (0 && DOT) || v;
  v += 0 ? DOT : v;
  v += 1 ?: DOT;
  v += __builtin_choose_expr(0, DOT, 1);
  v += _Generic(v, int: 1, default: DOT);
  v += ({ DOT; }); // expected-error {{needs target feature}}
  __typeof__(DOT) copy = v;

  // Inside a condition, only a constant that decides nothing is folded.
  if (v || (0 && DOT)) v = 1;
  if (v && (0 && DOT)) v = 1; // expected-error {{needs target feature}}
  if (!(1 ? v : DOT)) v = 1; // expected-error {{needs target feature}}
  while (v || (0 && DOT)) v--;

  // A choice between structs is never folded.
  b = 1 ? b : (struct box){DOT}; // expected-error {{needs target feature}}
  return copy + b.value;
}
