// One error never hides another. Clang 22 prints only the first of these.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-unknown-amdhsa -target-cpu tahiti -verify -emit-llvm -o /dev/null %s
// RUN: %clang_cc1 -triple amdgcn-unknown-amdhsa -target-cpu tahiti -verify -fsyntax-only %s

void nap(int ticks) {
  __builtin_amdgcn_s_sleep(ticks); // expected-error {{argument to '__builtin_amdgcn_s_sleep' must be a constant integer}}
}

unsigned long now(void) {
  return __builtin_amdgcn_s_memrealtime(); // expected-error {{needs target feature s-memrealtime}}
}

kernel void dot(global int *p) {
  *p = __builtin_amdgcn_sdot4(*p, *p, 0, 0); // expected-error {{needs target feature dot1-insts}}
}

unsigned unsigned_dot(unsigned v) {
  return __builtin_amdgcn_udot4(v, v, 0, 0); // expected-error {{needs target feature dot7-insts}}
}
