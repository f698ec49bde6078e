// Words after an unroll count only draw a warning, unless they are part of a longer macro.
//
// RUN: %clang_cc1 -triple spir64 -w -fsyntax-only %s
// RUN: not %clang_cc1 -triple spir64 -w -fsyntax-only -DLEFT %s
// RUN: not %clang_cc1 -triple spir64 -w -fsyntax-only -DCAST="(int)4" %s

#define SUM (1 + 1)
#define TWO 2
#define UNROLLED _Pragma("unroll (2) * 2") for

void loops(void) {
  UNROLLED (;;) {}
#pragma unroll (int)TWO
  for (;;) {}
#pragma unroll (2) * SUM
  for (;;) {}
#ifdef LEFT
#pragma unroll (int)SUM
  for (;;) {}
#elif defined CAST
#pragma unroll CAST
  for (;;) {}
#endif
}
