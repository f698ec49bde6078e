#include "shared.h"
kernel void second(global int *p) { *p = square(*p); }
