// Only a call that every run of a kernel makes is an error.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify %s

// expected-note@+1 2 {{Clang accepts the call and then silently deletes the function}}
__attribute__((target("dot1-insts"))) int fast(int a) { return __builtin_amdgcn_sdot4(a, a, 0, 0); }
__attribute__((target("dot1-insts"))) int faster(int a) { return fast(a); }
extern constant int isa;

kernel void chosen(global int *p) {
  if (isa >= 9006) *p = fast(*p);
  *p = isa >= 9006 ? fast(*p) : 0;
  *p = isa && fast(*p);
  if (isa < 9006) return;
  *p = faster(*p);
}

int never_called_by_a_kernel(int a) { return fast(a); }

static int helper(int a) { return fast(a); } // expected-error {{'fast' is not supported on gfx900}}
kernel void indirect(global int *p) { *p = helper(*p); }

kernel void after_a_branch(global int *p) {
  switch (*p) { case 1: *p = 2; break; }
  do { if (*p) break; *p = fast(*p); } while (0);
  do { *p = fast(*p); } while (0); // expected-error {{'fast' is not supported on gfx900}}
}
