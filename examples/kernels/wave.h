// Helpers that the kernels share.
#ifndef WAVE_H
#define WAVE_H

// The sum of the products of four signed bytes, added to sum.
#define DOT4(a, b, sum) __builtin_amdgcn_sdot4(a, b, sum, false)

// The value that the lane whose number differs in one bit holds.
static float neighbour(float value, uint bit) {
  uint lane = __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0u));
  return as_float(__builtin_amdgcn_ds_bpermute((lane ^ bit) * 4, as_int(value)));
}

// The sum over each group of 32 lanes, in all of them.
static float sum32(float value) {
  for (uint bit = 16; bit > 0; bit /= 2) {
    value += neighbour(value, bit);
  }
  return value;
}

#endif
