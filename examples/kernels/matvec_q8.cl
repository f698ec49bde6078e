// A matrix of 8-bit weights times a vector of 8-bit activations, with 32 lanes to a row.
#include "wave.h"

typedef struct {
  float scale;
  int packed[8];
} Block;

static float dot_block(global const Block *w, global const Block *x) {
  int sum = 0;
  for (int i = 0; i < 8; i++) {
    sum = DOT4(w->packed[i], x->packed[i], sum);
  }
  return w->scale * x->scale * sum;
}

kernel __attribute__((reqd_work_group_size(32, 1, 1)))
void matvec_q8(global const Block *weights, global const Block *x, global float *y, uint blocks) {
  global const Block *row = weights + get_group_id(0) * blocks;
  float total = 0.0f;
  for (uint b = get_local_id(0); b < blocks; b += 32) {
    total += dot_block(row + b, x + b);
  }
  total = sum32(total);
  if (get_local_id(0) == 0) {
    y[get_group_id(0)] = total;
  }
}
