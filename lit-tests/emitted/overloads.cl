// Only the overload that is called is emitted.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -verify -emit-llvm -o /dev/null %s

static int __attribute__((overloadable)) dot(int v) {
  return __builtin_amdgcn_sdot4(v, v, 0, 0); // expected-error {{needs target feature dot1-insts}}
}
static int __attribute__((overloadable)) dot(float v) { return __builtin_amdgcn_sdot8(v, v, 0, 0); }

kernel void run(global int *p) { *p = dot(*p); }
