// RUN: %clang_cc1 -triple riscv64 -target-feature +zknd -verify -fsyntax-only %s

unsigned long schedule(unsigned long key) {
  key = __builtin_riscv_aes64ks1i(key, 10);
  return __builtin_riscv_aes64ks1i(key, 11); // expected-error {{argument value 11 is outside the valid range [0, 10]}}
}
