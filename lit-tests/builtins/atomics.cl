// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -cl-std=CL2.0 -verify %s

#define IS(type, e) _Static_assert(__builtin_types_compatible_p(type, __typeof__(e)), "")

void f(global atomic_int *a, local long *l, global float *x, const global int *c, int expected) {
  IS(int, __opencl_atomic_fetch_add(a, 1, memory_order_relaxed, memory_scope_device));
  IS(bool, __opencl_atomic_compare_exchange_weak(a, &expected, 2, 0, 0, 1));
  IS(float, __scoped_atomic_fetch_max(x, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE));
  IS(long, __hip_atomic_load(l, __ATOMIC_ACQUIRE, 2));
  IS(long, __sync_val_compare_and_swap(l, 1, 2));
  IS(int, __atomic_load_n(c, __ATOMIC_SEQ_CST));

  __opencl_atomic_load(l, 0, 1);      // expected-error {{must be a pointer to _Atomic type ('__local long *' invalid)}}
  __opencl_atomic_load(a, 0);         // expected-error {{too few arguments to function call, expected 3, have 2}}
  __opencl_atomic_load(a, 0, 9);      // expected-error {{synchronization scope argument to atomic operation is invalid}}
  __atomic_fetch_or(x, 1, 0);         // expected-error {{must be a pointer to integer ('__global float *' invalid)}}
  __atomic_store_n(c, 1, 0);          // expected-error {{must be a pointer to non-const type}}
  __atomic_load_n(expected, 0);       // expected-error {{address argument to atomic builtin must be a pointer ('int' invalid)}}
  __sync_fetch_and_add(x, 1);         // expected-error {{must be a pointer to integer or pointer}}
  __atomic_store_n(l, 1, __ATOMIC_ACQUIRE); // expected-warning {{memory order argument to atomic operation is invalid}}
}
