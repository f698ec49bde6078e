// Argument rules hold even in a function that is never emitted.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -verify=expected,old -fsyntax-only %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx950 -verify=expected,new -fsyntax-only %s

#define GLOBAL __attribute__((address_space(1)))
#define LOCAL __attribute__((address_space(3)))
typedef unsigned pair __attribute__((ext_vector_type(2)));

static void sizes(GLOBAL void *from, LOCAL void *to, pair p) {
  __builtin_amdgcn_global_load_lds(from, to, 4, 0, 0);
  __builtin_amdgcn_global_load_lds(from, to, 12, 0, 0); // old-error {{invalid size value}} old-note {{size must be 1, 2, or 4}}
  // expected-error@+1 {{invalid size value}} old-note@+1 {{1, 2, or 4}} new-note@+1 {{size must be 1, 2, 4, 12 or 16}}
  __builtin_amdgcn_global_load_lds(from, to, 8, 0, 0);
  (void)__builtin_amdgcn_cvt_scale_pk8_f32_fp8(p, 1, 15);
  (void)__builtin_amdgcn_cvt_scale_pk8_f32_fp8(p, 1, 16); // expected-error {{argument value 16 is outside the valid range [0, 15]}}
}

__attribute__((target("gfx950-insts"))) static void marked(GLOBAL void *from, LOCAL void *to) {
  __builtin_amdgcn_global_load_lds(from, to, 16, 0, 0);
}

static void orders(unsigned *p, int order, const char *scope, LOCAL int *shared) {
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "agent"); // expected-warning {{memory order argument to atomic operation is invalid}}
  __builtin_amdgcn_fence(order, "agent"); // expected-error {{used type 'unsigned int' where integer is required}}
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, scope); // expected-error {{expression is not a string literal}}
  __builtin_amdgcn_atomic_inc32(p, 1, __ATOMIC_RELAXED, "");
  __builtin_amdgcn_atomic_inc32(p, 1, 6, ""); // expected-warning {{memory order argument}}
  (void)__builtin_amdgcn_cooperative_atomic_load_32x4B((int *)p, __ATOMIC_RELEASE, ""); // expected-warning {{memory order argument}}
  __builtin_amdgcn_cooperative_atomic_store_32x4B((int *)p, 1, __ATOMIC_ACQUIRE, ""); // expected-warning {{memory order argument}}
  __builtin_amdgcn_cooperative_atomic_store_32x4B((int *)p, 1, __ATOMIC_RELEASE, scope); // expected-error {{expression is not a string literal}}
  __builtin_amdgcn_cooperative_atomic_store_32x4B(shared, 1, __ATOMIC_RELEASE, ""); // expected-error {{cooperative atomic requires a global or generic pointer}}
}

static float picture(__amdgpu_texture_t t) {
  return __builtin_amdgcn_image_load_2d_f32_i32(1, 2, 3, t, 0, 0); // expected-error {{'picture' needs target feature image-insts}}
}
