kernel void fine(void) {}
