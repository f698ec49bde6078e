#include "shared.h"
kernel void first(global int *p) { *p = square(*p); }
