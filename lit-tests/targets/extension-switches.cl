// DEFINE: %{cc} = %clang_cc1 -triple spir -cl-std=CL3.0 -fsyntax-only %s
// RUN: not %{cc} -cl-ext=-cl_khr_fp64 2>&1 | FileCheck --check-prefix=SAME %s
// RUN: not %{cc} -cl-ext=-__opencl_c_generic_address_space 2>&1 | FileCheck --check-prefix=NEEDS %s
// RUN: %{cc} -cl-ext=-cl_khr_fp64,-__opencl_c_fp64
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -cl-ext=-cl_khr_fp64 %s
// SAME: error: options cl_khr_fp64 and __opencl_c_fp64 are set to different values
// NEEDS: error: feature __opencl_c_pipes requires support of __opencl_c_generic_address_space feature

#if defined(__opencl_c_ext_fp64_local_atomic_add) || !defined(__opencl_c_ext_fp32_local_atomic_add)
#error atomics on doubles go with doubles, and those on floats stay
#endif
