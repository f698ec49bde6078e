// Divides each row by its root mean square, with 32 lanes to a row.
#include "wave.h"

kernel __attribute__((reqd_work_group_size(32, 1, 1)))
void rms_norm(global float *rows, global const float *gain, uint width, float epsilon) {
  global float *row = rows + get_group_id(0) * width;
  float squares = 0.0f;
  for (uint i = get_local_id(0); i < width; i += 32) {
    squares = fma(row[i], row[i], squares);
  }
  float scale = rsqrt(sum32(squares) / width + epsilon);
  for (uint i = get_local_id(0); i < width; i += 32) {
    row[i] *= scale * gain[i];
  }
}
