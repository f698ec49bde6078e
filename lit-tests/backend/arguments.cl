// Constants and names that only the back end refuses. -w does not hide them.
//
// REQUIRES: clavail
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -w -fsyntax-only -verify=expected,old -verify-ignore-unexpected=note %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1030 -fsyntax-only -verify=expected,new -verify-ignore-unexpected=note %s

int shuffles(int v) {
  v = __builtin_amdgcn_mov_dpp(v, 0x111, 15, 15, 0);
  v = __builtin_amdgcn_mov_dpp(v, 0x138, 15, 15, 0); // new-error {{'__builtin_amdgcn_mov_dpp' with 0x138 as argument 2 is not supported on gfx1030}}
  v = __builtin_amdgcn_mov_dpp(v, 0x161, 15, 15, 0); // old-error {{with 0x161 as argument 2 is not supported on gfx900}}
  v = __builtin_amdgcn_mov_dpp(v, 0x100, 15, 15, 0); // expected-error {{is not supported on}}
  if (0) v = __builtin_amdgcn_mov_dpp(v, 0x100, 15, 15, 0);
  return v;
}

void scopes(void) {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup-one-as");
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "device"); // expected-error {{with "device" as argument 2 is not supported on}}
}

// The function is deleted from gfx900, so the back end never sees the call.
__attribute__((target("gfx10-insts"))) int for_newer(int v) {
  return __builtin_amdgcn_mov_dpp(v, 0x161, 15, 15, 0);
}
