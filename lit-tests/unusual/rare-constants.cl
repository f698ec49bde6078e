// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -cl-std=CL1.2 -fsyntax-only -verify -verify-ignore-unexpected=note -verify-ignore-unexpected=warning %s

typedef struct { int a, b; } Pair;
constant int loaded = 2;
constant long wide = (long)&(int){1};
constant int narrow = (int)&(int){1}; // expected-error {{not a compile-time constant}}
constant int changing = (int[]){1, 2}[1]; // expected-error {{not a compile-time constant}}

// Only a true constant expression must be 32 bits wide.
constant sampler_t folded = (unsigned short)1e30f;
constant sampler_t strict = (unsigned short)1; // expected-error {{requires 32-bit integer}}

// Two objects may share an address.
extern constant int absent __attribute__((weak));
constant int apart = "ab" != "b", next = &loaded + 1 != 0;
constant int shared = "ab" + 1 != "b"; // expected-error {{not a compile-time constant}}
constant int behind = &loaded + 1 != &apart; // expected-error {{not a compile-time constant}}
constant int present = !&absent; // expected-error {{not a compile-time constant}}

kernel void literals(int v) {
  constant int element = (int[]){1, 2}[1], first = *(int[]){1}, whole = *&(int){1};
  constant int part = (Pair){1, v}.a; // expected-error {{not a compile-time constant}}
  constant int distance = &&from - &&to;
  constant int further = &&from - &&to + 1; // expected-error {{not a compile-time constant}}
from:
to:
  int overflows[__builtin_popcount(2147483647 + 1)]; // expected-error {{variable length arrays}}
  int chosen[(long)__builtin_constant_p(1) ? (int)-1.5f + 2 : v];
}

void counts(int v, int table[4]) {
  int rows[3][2];
  _Static_assert(_Countof rows == 3 && _Countof(rows[0]) == 2 && _Countof(char[7]) == 7, "");
  v = _Countof(table); // expected-error {{'_Countof' requires an argument of array type; '__private int *__private' invalid}}
  v = _Countof(int[]); // expected-error {{invalid application of '_Countof' to an incomplete type}}
}

#define HERE __builtin_LINE()
_Static_assert(__builtin_LINE() == __LINE__ && HERE == __LINE__, "");
_Static_assert(__builtin_COLUMN() == 16, "");
_Static_assert(_Generic(__builtin_LINE(), unsigned: 1) && _Generic(__builtin_FILE(), constant char *: 1), "");
_Static_assert(__builtin_FUNCTION()[0] == 0, "");
int __builtin_LINE; // expected-error {{expected identifier}}

void places(void) {
  _Static_assert(__builtin_strcmp(__builtin_FUNCTION(), "places") == 0, "");
#line 70 "folder/other.cl"
  _Static_assert(__builtin_LINE() == 70 && __builtin_FILE()[0] == 'f' && __builtin_FILE_NAME()[0] == 'o', "");
}
