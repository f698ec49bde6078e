// The gated activation between the two halves of a feed-forward layer.

kernel void silu_gate(global float4 *gate, global const float4 *up) {
  size_t i = get_global_id(0);
  float4 x = gate[i];
  gate[i] = x / (1.0f + exp(-x)) * up[i];
}
