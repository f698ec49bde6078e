// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-std=CL2.0 -finclude-default-header -O0 -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,GPU
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -cl-std=CL2.0 -finclude-default-header -O0 -emit-llvm -o - %s | FileCheck %s --check-prefixes=CHECK,CPU

constant sampler_t nearest = CLK_FILTER_NEAREST;
__attribute__((overloadable)) void own(global int *a, global int *b, float4 c, float4 d);

// CHECK-LABEL: @calls(
void calls(global int *p, global atomic_int *a, read_only image2d_t image, float4 v) {
  // CHECK: @_Z13get_global_idj(
  p += get_global_id(0);
  // CHECK: @_Z5clampDv4_fS_S_(
  v = clamp(v, v, v);
  // CHECK: @__translate_sampler_initializer(i32 16)
  // CHECK: @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(
  v = read_imagef(image, nearest, (int2)(0, 1));
  // GPU: @_Z10atomic_addPU3AS1Vii(
  // CPU: @_Z10atomic_addPU8CLglobalVii(
  atomic_add(p, 1);
  // GPU: @_Z3ownPU3AS1iS0_Dv4_fS1_(
  // CPU: @_Z3ownPU8CLglobaliS0_Dv4_fS1_(
  own(p, p, v, v);
}
