// Prints the line of each claim that does not hold.

int printf(const char *, ...);
int failures;
#define IS(x) ((x) ? 0 : (failures++, printf("line %d\n", __LINE__)))

struct Bits { int a : 3; unsigned b : 20; _Bool c : 1; long d : 40; } bits = {-1, 9, 1, -5};
struct __attribute__((packed)) Packed { char c; int a[2]; } packed = {1, {2, 3}};
union Either { char c; double d; } either[2] = {{.d = 1.5}, {7}};
int sparse[1000] = {[998] = 4}, *inside = &sparse[998];
const char *words[] = {"ab", "cde" + 1};
int tentative[];
static int next(void) { static int n; return ++n; }
int (*pointer)(void) = next;
int same(void) __attribute__((alias("next")));

int main(void) {
  IS(bits.a == -1 && bits.b == 9 && bits.c && bits.d == -5);
  IS((bits.a = 5) == -3 && bits.b == 9 && --bits.d == -6);
  IS(packed.a[1] == 3 && either[0].d == 1.5 && either[1].c == 7);
  IS(*inside == 4 && inside - sparse == 998 && !tentative[0] && words[1][1] == 'e');
  IS(pointer() == 1 && same() == 2 && (next() ?: 9) == 3);
  char text[8] = "hi";
  IS(text[1] == 'i' && text[7] == 0 && L"xy"[1] == 'y' && ((int[]){1, 2})[1] == 2);
  long double wide = 2.5L;
  IS(wide * -3 == -7.5 && (__int128)1 << 100 >> 99 == 2);
  _Bool flag = 0.25;
  flag += 2;
  IS(flag == 1);

  int n = 96, sum, exponent;
  unsigned char small;
  float f = -0.0f;
  IS(__builtin_clz(n) == 25 && __builtin_ctzl(n) == 5 && __builtin_popcount(n) == 2);
  IS(__builtin_ffs(n) == 6 && __builtin_clrsb(-n) == 24 && !__builtin_parity(n));
  IS(__builtin_bswap32(n) == 0x60000000 && __builtin_rotateright8(n, 6) == 0x81);
  IS(!__builtin_add_overflow(n, -1L, &sum) && sum == 95);
  IS(__builtin_mul_overflow(n, 3, &small) && small == 32);
  IS(__builtin_signbit(f) && __builtin_isnan(f / f) && __builtin_isinf_sign(1 / f) == -1);
  IS(__builtin_frexp(n, &exponent) == 0.75 && exponent == 7 && __builtin_fpclassify(1, 2, 3, 4, 5, f) == 5);

  _Atomic int counter = 5;
  _Atomic(int *) cursor = sparse;
  int expected = 1;
  IS(counter++ == 5 && (counter *= 2) == 12);
  IS(!__c11_atomic_compare_exchange_strong(&counter, &expected, 0, 5, 5) && expected == 12);
  IS(__c11_atomic_fetch_add(&cursor, 2, 5) == sparse && cursor == sparse + 2);
  IS(__atomic_nand_fetch(&n, 32, 5) == ~32 && __sync_val_compare_and_swap(&n, ~32, 1) == ~32 && n == 1);

  __asm__("addl %2, %0" : "=a"(sum) : "0"(n), "m"(expected));
  IS(sum == 13);
  return failures;
}
