// REQUIRES: clavail
// RUN: %clavail defs lint %S/extra.def
// RUN: %clang_cc1 --defs %S/extra.def -triple amdgcn-amd-amdhsa -target-cpu gfx900 -verify=old -fsyntax-only %s
// RUN: %clang_cc1 --defs %S/extra.def -triple amdgcn-amd-amdhsa -target-cpu gfx906 -verify=new -fsyntax-only %s
// RUN: %clang_cc1 --defs %S/extra.def -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -verify=new -fsyntax-only %s

typedef float float4 __attribute__((ext_vector_type(4)));

float4 fold(float4 v) {
  return __builtin_acme_fold(v, 1); // old-error {{'__builtin_acme_fold' needs target feature dpp,(dot1-insts|dot8-insts)}}
}

#if __has_builtin(__builtin_acme_fold)
float4 misuse(float4 v, int n) {
  return __builtin_acme_fold(v, n); // new-error {{argument to '__builtin_acme_fold' must be a constant integer}}
}
#endif
