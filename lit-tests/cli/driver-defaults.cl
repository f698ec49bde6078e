// check has the defaults of Clang's driver, and takes the flags that build systems pass.
// REQUIRES: clavail
// RUN: %clavail check %s -DVERSION=120 -DOPTIMIZED=1
// RUN: %clavail check %s -D VERSION=200 -DOPTIMIZED=0 -cl-std=CL2.0 -O0
// RUN: %clavail check %s -Wp,-DVERSION=300 -Xclang -DOPTIMIZED=0 -std=cl3.0 -cl-opt-disable
// RUN: %clavail check %s -DVERSION=120 -DOPTIMIZED=1 -c -g -O3 -pipe -fPIC -nogpulib -flto=thin \
// RUN:   -fno-strict-aliasing -fvisibility=hidden -fcolor-diagnostics -mllvm -x -Wl,-z,defs -cl-mad-enable
// RUN: %clavail check - -DVERSION=120 -DOPTIMIZED=1 < %s
// RUN: not %clavail check %s -DVERSION=120 -DOPTIMIZED=1 -cl-no-stdinc 2>&1 | FileCheck %s

#if __OPENCL_C_VERSION__ != VERSION || defined(__OPTIMIZE__) != OPTIMIZED || __GNUC__ != 4
#error not the driver's defaults
#endif

// CHECK: error: unknown type name 'float4'
kernel void k(global float4 *p) { *p = 0; }
