// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx1100 -cl-std=CL2.0 -verify %s

void f(global long *out, long l, ulong u, float x, int i, float4 v, __amdgpu_texture_t t) {
  *out = __builtin_amdgcn_mov_dpp8(l, 1);
  *out = __builtin_amdgcn_update_dpp(l, u, 1, 0xf, 0xf, false);
  *out = __builtin_amdgcn_update_dpp(0, x, 1, 0xf, 0xf, false); // expected-error {{arguments are of different types ('int' vs '__private float')}}
  *out = __builtin_amdgcn_mov_dpp8(v, 1); // expected-error {{where integer or floating point type is required}}
  *out = __builtin_amdgcn_mov_dpp8(l, i); // expected-error {{argument to '__builtin_amdgcn_mov_dpp8' must be a constant integer}}
  *out = __builtin_amdgcn_mov_dpp8(l);    // expected-error {{too few arguments to function call, expected 2, have 1}}

  v = __builtin_amdgcn_image_load_1d_v4f32_i32(15, i, t, 0, 0);
  v = __builtin_amdgcn_image_load_1d_v4f32_i32(i, i, t, 0, 0); // expected-error {{must be a constant integer}}
  __builtin_amdgcn_image_store_1d_v4f32_i32(v, 15, i, t, 0, i); // expected-error {{must be a constant integer}}
}
