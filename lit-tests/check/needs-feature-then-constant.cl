// REQUIRES: clavail, amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-unknown-amdhsa -target-cpu tahiti -verify -S -o - %s

typedef unsigned long ulong;

ulong now() {
  return __builtin_amdgcn_s_memrealtime(); // expected-error {{'__builtin_amdgcn_s_memrealtime' needs target feature s-memrealtime}}
}

void nap(int ticks) {
  __builtin_amdgcn_s_sleep(ticks); // expected-error {{argument to '__builtin_amdgcn_s_sleep' must be a constant integer}}
}
