// Structs travel in registers while sixteen last; a kernel's arrive in constant memory.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -O0 -emit-llvm -o - %s | FileCheck %s

typedef float float4 __attribute__((ext_vector_type(4)));
typedef struct { char a, b, c; } Three;
typedef struct { float f[1]; } Wrapper;
typedef struct { int a; short b; } Pair;
typedef struct { float4 v; float w; } Tail;
typedef struct { int a[40]; } Big;
typedef struct { } Empty;

// CHECK: %struct.Tail = type { <4 x float>, float, [12 x i8] }

// CHECK: define {{.*}}i32 @three(i32 %a.coerce)
Three three(Three a) { return a; }
// CHECK: define {{.*}}float @wrapper(float %a.coerce)
Wrapper wrapper(Wrapper a) { return a; }
// CHECK: define {{.*}}[2 x i32] @pair([2 x i32] %a.coerce)
Pair pair(Pair a) { return a; }
// CHECK: define {{.*}}void @empty()
Empty empty(Empty a) { return a; }
// CHECK: define {{.*}}signext i8 @narrow(i16 noundef zeroext %a, i1 noundef zeroext %b)
char narrow(unsigned short a, bool b) { return b ? a : 0; }

// CHECK: define {{.*}}void @big(ptr addrspace(5) {{.*}}sret(%struct.Big) align 4 %agg.result, ptr addrspace(5) noundef byref(%struct.Big) align 4 %0)
Big big(Big a) { return a; }

// CHECK: define {{.*}}%struct.Tail @budget(<4 x float> %a.coerce0, float %a.coerce1, [12 x i8] %a.coerce2, <4 x float> noundef %v, <4 x float> noundef %w, ptr addrspace(5) noundef byref(%struct.Tail) align 16 %0)
Tail budget(Tail a, float4 v, float4 w, Tail b) { return v.x > 0 ? a : b; }

// CHECK: define {{.*}}amdgpu_kernel void @entry(ptr addrspace(4) noundef byref(%struct.Pair) align 4 %0, i8 noundef %c, ptr addrspace(1) noalias noundef align 16 %out) #[[ENTRY:[0-9]+]] !kernel_arg_addr_space ![[SPACES:[0-9]+]] {{.*}}!kernel_arg_type ![[TYPES:[0-9]+]] {{.*}}!reqd_work_group_size
// CHECK: call void @__clang_ocl_kern_imp_entry([2 x i32]
__attribute__((reqd_work_group_size(8, 4, 1)))
kernel void entry(Pair p, char c, global float4 *restrict out) { out->x = p.a + c; }

// CHECK: attributes #[[ENTRY]] = {{.*}}"amdgpu-flat-work-group-size"="32,32"{{.*}}"uniform-work-group-size"="true"
// CHECK: ![[SPACES]] = !{i32 0, i32 0, i32 1}
// CHECK: ![[TYPES]] = !{!"Pair", !"char", !"float4*"}
