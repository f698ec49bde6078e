// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-std=CL2.0 -finclude-default-header -O0 -emit-llvm -o - %s | FileCheck %s

void all(global atomic_uint *a, global int *p, local unsigned *l, unsigned expected) {
  // CHECK: load atomic i32, ptr addrspace(1) %{{.*}} syncscope("workgroup-one-as") acquire, align 4
  __opencl_atomic_load(a, memory_order_acquire, memory_scope_work_group);
  // CHECK: store atomic i32 {{.*}} syncscope("agent") seq_cst, align 4
  __opencl_atomic_store(a, 1, memory_order_seq_cst, memory_scope_device);
  // CHECK: atomicrmw umin ptr addrspace(1) {{.*}} syncscope("one-as") monotonic
  __opencl_atomic_fetch_min(a, 1, memory_order_relaxed, memory_scope_all_svm_devices);
  // CHECK: cmpxchg weak ptr addrspace(1) {{.*}} acq_rel monotonic
  __opencl_atomic_compare_exchange_weak(a, &expected, 2, memory_order_acq_rel, memory_order_relaxed, memory_scope_device);
  // CHECK: atomicrmw max ptr addrspace(1) {{.*}} release
  __atomic_fetch_max(p, 1, __ATOMIC_RELEASE);
  // CHECK: [[OLD:%.*]] = atomicrmw sub ptr addrspace(1) %{{.*}}, i32 3 seq_cst
  // CHECK: sub i32 [[OLD]], 3
  __sync_sub_and_fetch(p, 3);
  // CHECK: atomicrmw uinc_wrap ptr addrspace(3) {{.*}} syncscope("workgroup") seq_cst
  __builtin_amdgcn_atomic_inc32(l, 9, __ATOMIC_SEQ_CST, "workgroup");
  // CHECK: fence syncscope("agent") release
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
}
