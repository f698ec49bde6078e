// Operand rules of the scalar operators.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -Wno-unused-value -fsyntax-only -verify %s

struct box { int a; };
struct opaque; // expected-note 2 {{forward declaration of 'struct opaque'}}
void all(int a, float f, struct box s, global int *g, local int *l, global float *h, global struct opaque *o) {
  f % 2; // expected-error {{invalid operands to binary expression ('__private float' and 'int')}}
  f << 1; // expected-error {{invalid operands to binary expression ('__private float' and 'int')}}
  ~f; // expected-error {{invalid argument type 'float' to unary expression}}
  -s; // expected-error {{invalid argument type 'struct box' to unary expression}}
  !s; // expected-error {{invalid argument type 'struct box' to unary expression}}
  *a; // expected-error {{indirection requires pointer operand ('int' invalid)}}
  &1; // expected-error {{cannot take the address of an rvalue of type 'int'}}
  a++ ++; // expected-error {{expression is not assignable}}
  s + 1; // expected-error {{invalid operands to binary expression ('__private struct box' and 'int')}}
  g + g; // expected-error {{invalid operands to binary expression ('__global int *__private' and '__global int *__private')}}
  g - h; // expected-error {{'__global int *' and '__global float *' are not pointers to compatible types}}
  g < l; // expected-error {{comparison between  ('__global int *' and '__local int *') which are pointers to non-overlapping address spaces}}
  g == 1; // expected-warning {{comparison between pointer and integer ('__global int *' and 'int')}}
  o + 1; // expected-error {{arithmetic on a pointer to an incomplete type '__global struct opaque'}}
  a[1]; // expected-error {{subscripted value is not an array, pointer, or vector}}
  g[f]; // expected-error {{array subscript is not an integer}}
  1[g];
  s.b; // expected-error {{no member named 'b' in 'struct box'}}
  s->a; // expected-error {{member reference type 'struct box' is not a pointer; did you mean to use '.'?}}
  g.a; // expected-error {{member reference base type '__global int *__private' is not a structure or union}}
  a(1); // expected-error {{called object type 'int' is not a function or function pointer}}
  sampler_t sampler = 0;
  (a, sampler); // expected-error {{invalid operands to binary expression ('__private int' and 'sampler_t')}}
  a ? s : 1; // expected-error {{incompatible operand types ('struct box' and 'int')}}
  a ? g : l; // expected-error {{conditional operator with the second and third operands of type  ('__global int *' and '__local int *') which are pointers to non-overlapping address spaces}}
  f ? 1 : 2; // expected-error {{used type 'float' where floating point type is not allowed}}
  (float)g; // expected-error {{pointer cannot be cast to type 'float'}}
  (local int *)g; // expected-error {{casting '__global int *' to type '__local int *' changes address space of pointer}}
  (struct box)a; // expected-error {{used type 'struct box' where arithmetic or pointer type is required}}
  sizeof(struct opaque); // expected-error {{invalid application of 'sizeof' to an incomplete type 'struct opaque'}}
}
