// Blocks and the generic address space of OpenCL C 2.0.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-std=CL2.0 -fsyntax-only -verify %s

int counter;
int through(int *any) { return *any; } // expected-note {{passing argument to parameter 'any' here}}
kernel void all(global int *g, local int *l, constant int *c) {
  int captured = through(g) + through(l) + through(&counter);
  int table[2] = {1, 2};
  int (^add)(int) = ^(int a) { return a + captured + table[0]; };
  *g = add(1);
  through(c); // expected-error {{passing '__constant int *__private' to parameter of type '__generic int *' changes address space of pointer}}
  int (^unset)(void) = ^{ return add(1); }; // expected-error {{cannot refer to a block inside block}}
  void (^change)(void) = ^{ captured = 1; }; // expected-error {{variable is not assignable (missing __block type specifier)}}
}
