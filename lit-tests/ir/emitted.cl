// What the availability check does not count is not emitted, so llc never sees it.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -O0 -emit-llvm -o - %s | FileCheck %s --implicit-check-not=sdot4 --implicit-check-not=@unused

#define DOT __builtin_amdgcn_sdot4(x, x, x, false)

static int unused(int x) { return DOT; }
inline int only_inline(int x) { return DOT; }
static int used(int x) { return x; }

// CHECK: define {{.*}}@branches(
int branches(int x) {
  if (0) x = unused(x);
  x += 0 && DOT;
  x += 1 ? x : DOT;
  switch (2) { case 1: x = DOT; break; case 2: x = used(x); }
  return only_inline(x);
  return DOT;
}

// CHECK: declare {{.*}}@only_inline(
