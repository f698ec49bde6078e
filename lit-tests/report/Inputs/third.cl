kernel void third(void) {}
