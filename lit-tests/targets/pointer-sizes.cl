// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -DNEAR=4 -DFAR=8 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple r600 -cl-std=CL2.0 -DNEAR=4 -DFAR=4 -fsyntax-only -w -verify %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -DNEAR=4 -DFAR=4 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple nvptx64 -cl-std=CL2.0 -DNEAR=8 -DFAR=8 -fsyntax-only -w -verify %s
// expected-no-diagnostics

typedef float float3 __attribute__((ext_vector_type(3)));
_Static_assert(sizeof(private int *) == NEAR && sizeof(local int *) == NEAR, "");
_Static_assert(sizeof(global int *) == FAR && sizeof(constant int *) == FAR && sizeof(int *) == FAR, "");
_Static_assert(sizeof(sizeof(int)) == FAR && sizeof(long) == 8, "");
_Static_assert(sizeof(float3) == 16 && __alignof__(float3) == 16, "");
