// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx90a -finclude-default-header -emit-llvm -o /dev/null %s
// As much of the language as one short file can hold, with errors for some processors.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define SQUARE(x) ((x) * (x))
#define NAME(a, b) a##b
#if defined(__AMDGCN__) && __has_builtin(__builtin_amdgcn_workitem_id_x)
#define LANE __builtin_amdgcn_workitem_id_x()
#else
#define LANE 0
#endif

typedef struct __attribute__((packed)) item {
  float4 position;
  union { uint bits; float weight; };
  int near[2][3];
} item_t;
enum mode { PLAIN, SCALED = 1 << 2 };
_Static_assert(sizeof(item_t) > 4, "items hold more than a word");

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
constant float weights[] = {1.0f, [2] = 0x1p-2f, 3e1f};

static inline float __attribute__((overloadable)) blend(float a, float b) { return a < b ? mad(a, b, 1.5f) : -sqrt(a); }
static inline int __attribute__((overloadable)) blend(int a, int b) { return (a ^ ~b) % 'a' >> 1; }

kernel __attribute__((reqd_work_group_size(64, 1, 1))) void NAME(filter, _image)(
    read_only image2d_t in, write_only image2d_t out, global item_t *restrict items,
    volatile global int *count, const enum mode mode) {
  local float tile[64];
  const size_t i = get_global_id(0);
  int2 at = (int2)(i, get_local_id(1));
  float4 pixel = read_imagef(in, nearest, at);
  item_t first = {.position = (float4)(0.0f), .near = {{1, 2}}};
#pragma unroll
  for (int k = 0; k < 3 && !(i & 1); k++) {
    pixel.xy += SQUARE(items[i].position.zw) * weights[k];
    if (mode == SCALED || pixel.w >= 1)
      continue;
    else
      tile[LANE] = blend(pixel.x, first.weight);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  switch (mode) {
    case PLAIN: atomic_add(count, blend(at.x, 2)); break;
    default: goto done;
  }
  do { at.x--; } while (at.x > 0);
  while (items->bits) ++items;
  pixel = clamp(convert_float4(as_uchar4(items->bits)), 0.0f, (float)(half)*tile);
done:
  write_imagef(out, at, pixel);
}

kernel void dot4(global int *p) {
  __asm volatile("s_nop 0" : "=v"(p[1]) : "v"(p[2]));
  *p = __builtin_amdgcn_sdot4(p[0], ({ p[1]; }), p[2], false);
}
