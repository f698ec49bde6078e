// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -cl-std=CL2.0 -verify %s
// expected-no-diagnostics

_Static_assert(sizeof(size_t) == 8 && sizeof(uchar3) == 4 && sizeof(atomic_ulong) == 8, "");
_Static_assert(sizeof(ndrange_t) == 8 + 3 * 3 * 8, "");
_Static_assert(memory_order_seq_cst == __ATOMIC_SEQ_CST && memory_scope_sub_group == 4, "");
_Static_assert(INT_MIN + INT_MAX == -1 && FLT_MANT_DIG == 24, "");
constant sampler_t nearest = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

kernel void k(global uint *out, float f) {
  enum memory_order order = memory_order_relaxed;
  // A block may hide a library name.
  int float4 = as_int(f), sin = 1;
  *out = float4 + sin + order;
}
