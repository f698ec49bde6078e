#define DOT(a) __builtin_amdgcn_sdot4(a, a, 0, false)
static int square(int a) { return DOT(a); }
