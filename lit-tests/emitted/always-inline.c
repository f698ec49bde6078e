// An always_inline callee may not have features that its caller lacks.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -verify=marked -emit-llvm -o /dev/null %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx906 -verify=ok -emit-llvm -o /dev/null %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx906 -DSTRIPPED -verify=stripped -emit-llvm -o /dev/null %s
// ok-no-diagnostics

static inline __attribute__((always_inline, target("dpp,dot1-insts"))) int marked(int v) { return v; }
static inline __attribute__((always_inline)) int plain(int v) { return v; }

__attribute__((target("dot1-insts"))) int matching(int v) { return marked(v) + plain(v); }

int lacking(int v) {
  if (0) v = marked(v);
  // marked-error@+1 {{always_inline function 'marked' requires target feature 'dot1-insts', but would be inlined into function 'lacking' that is compiled without support for 'dot1-insts'}}
  return marked(v);
}

#ifdef STRIPPED
// stripped-error@+1 {{always_inline function 'plain' requires target feature 'dpp'}}
__attribute__((target("no-dpp"))) int stripped(int v) { return plain(v); }
#endif
