// Each function that cannot be compiled gets one located error, and no file is left.
// REQUIRES: clavail, shell
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -verify -emit-llvm -o /dev/null %s
// RUN: rm -f %t.ll
// RUN: not %clang_cc1 -triple x86_64-unknown-linux-gnu -emit-llvm -o %t.ll %s
// RUN: test ! -e %t.ll

void array(int n) {
  int a[n]; // expected-error {{cannot compile this variable-length array yet}}
}

float real(_Complex float z) { // expected-error {{cannot compile this complex number yet}}
  return __real__ z;
}

void builtin(void) {
  __builtin_unwind_init(); // expected-error {{cannot compile this call to '__builtin_unwind_init' yet}}
}
