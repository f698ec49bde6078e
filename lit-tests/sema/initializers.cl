// Designators, elided braces and constant initializers.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -finclude-default-header -fsyntax-only -verify %s

struct point { int x, y; };
struct shape { struct point corner[2]; union { int id; float weight; }; char name[4]; };

constant struct shape elided = {1, 2, 3, 4, 5, "abc"};
constant struct shape named = {.corner[1].y = 7, 8, .name = {'a'}};
constant int sparse[] = {[4] = 1, 2, [1 ... 2] = 3};
constant float4 summed = (float4)(1.0f) + (float4)(2.0f);
constant int *constant inside = &sparse[2];
constant int read = sparse[5];
_Static_assert(sizeof sparse == 24 && sparse[2] == 3 && sparse[3] == 0, "");
_Static_assert(named.corner[1].y == 7 && named.id == 8 && elided.corner[1].x == 3, "");

constant float reinterpreted = __builtin_astype(1u, float); // expected-error {{initializer element is not a compile-time constant}}
constant float called = sqrt(2.0f); // expected-error {{initializer element is not a compile-time constant}}

void all(void) {
  int excess[2] = {1, 2, 3}; // expected-warning {{excess elements in array initializer}}
  int beyond[2] = {[2] = 1}; // expected-error {{array designator index (2) exceeds array bounds (2)}}
  int scalar[] = 1; // expected-error {{array initializer must be an initializer list}}
  char text[2] = "abc"; // expected-warning {{initializer-string for char array is too long}}
  struct point unknown = {.z = 1}; // expected-error {{field designator 'z' does not refer to any field in type '__private struct point'}}
  struct point twice = {.x = 1, .x = 2}; // expected-warning {{initializer overrides prior initialization of this subobject}} expected-note {{previous initialization is here}}
}
