kernel void dot(global int *p) {
  *p = __builtin_amdgcn_sdot4(*p, *p, 0, false);
}
