// An immediate's range counts only where control can come, as macros often pass one in a dead arm.
//
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -target-cpu nehalem -verify -emit-llvm -o /dev/null %s

typedef float v4 __attribute__((vector_size(16)));

v4 predicates(v4 a) {
  a = 16 < 16 ? __builtin_ia32_roundps(a, 16) : a;
  a = __builtin_ia32_cmpps(a, a, 7);
  return __builtin_ia32_cmpps(a, a, 8); // expected-error {{'__builtin_ia32_cmpps' needs target feature avx}}
}
