// Clang 22 only warns of a bad memory order, and then crashes if the call is emitted.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -verify -fsyntax-only %s

void relax(void) {
  // expected-warning@+3 {{memory order argument to atomic operation is invalid}}
  // expected-error@+2 {{'__builtin_amdgcn_fence' with this memory order is not supported on gfx900}}
  // expected-note@+1 {{Clang accepts this call and then fails}}
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "agent");
}
