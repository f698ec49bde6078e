// What a device's compiler does beyond Clang 22, and what the embedded profile leaves out.
//
// REQUIRES: clavail
// RUN: %clavail check --device intel-tgllp -DINTEL %s 2>&1 | FileCheck --check-prefix=OLDER %s
// RUN: not %clavail check --device intel-skl,intel-pvc -DINTEL %s 2>&1 | FileCheck --check-prefix=SIZE %s
// RUN: %clavail check --device adreno-650 -DADRENO -Werror %s
// RUN: not %clavail check --device nvidia-ampere -DPTX %s 2>&1 | FileCheck --check-prefix=PTX %s
// RUN: not %clavail check --device %S/Inputs/board.json -DSMALL %s 2>&1 | FileCheck --check-prefix=SMALL %s

#ifdef INTEL
// SIZE: error: the device has no sub-groups of size 8
// SIZE: fails on intel-pvc (1 of 2)
__attribute__((intel_reqd_sub_group_size(8)))
kernel void k(global half *h, global uint *p, global float *f) {
  h[0] *= h[1];
  intel_sub_group_block_write2(p, intel_sub_group_shuffle(intel_sub_group_block_read2(p), ctz(p[0])));
  // OLDER: warning: incompatible pointer types
  f = p;
}
#endif

#ifdef ADRENO
#pragma OPENCL EXTENSION cl_qcom_dot_product8 : enable
kernel void k(global int *p) {
  p[0] = qcom_dot8_acc(p[1], p[2], 0) +
         qcom_sub_group_shuffle_xor(p[3], 1, CLK_SUB_GROUP_SHUFFLE_WIDTH_WAVE_SIZE_QCOM, 0);
}
#endif

#if defined(PTX) && defined(__NV_CL_C_VERSION) && !defined(__SPIR__) && __OPENCL_VERSION__ == 300
// PTX: only the vendor's compiler can check this assembly; guard it with #if, or build it there
// PTX: unsure on nvidia-ampere
kernel void k(global ulong *p) { asm("mov.u64 %0, %%clock64;" : "=l"(p[0])); }
#endif

#if defined(SMALL) && __OPENCL_C_VERSION__ == 110 && defined(__EMBEDDED_PROFILE__)
typedef char narrow[sizeof(size_t) == 4 ? 1 : -1];
// SMALL-NOT: error:
// SMALL: error: use of type 'long' requires cles_khr_int64 support
kernel void wide(global long *p) {}
// SMALL: error: use of type '__read_only image2d_t' requires image support
kernel void picture(read_only image2d_t i) {}
#endif
