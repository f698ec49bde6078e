// Vector literals, components and operators.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -Wno-unused-value -fsyntax-only -verify %s

typedef int int2 __attribute__((ext_vector_type(2)));
typedef int int4 __attribute__((ext_vector_type(4)));
typedef char char4 __attribute__((ext_vector_type(4)));
typedef float float4 __attribute__((ext_vector_type(4)));

void all(int a, int2 two, int4 v, char4 c, float4 f) {
  v = (int4)(two, 1, 2);
  a = (int4)(1, 2, 3, 4).z;
  v = (int4)(1.5f > 1);
  v = f < 1.0f;
  c = c == c; // expected-warning {{self-comparison always evaluates to true}}
  f = v ? f : 0.0f;
  v.lo = v.odd;
  v = (int4)(1, 2, 3); // expected-error {{too few elements in vector initialization (expected 4 elements, have 3)}}
  v = (int4)(1, 2, 3, 4, 5); // expected-error {{excess elements in vector initializer}}
  v = (int4)(f); // expected-error {{invalid conversion between ext-vector type 'int4' (vector of 4 'int' values) and 'float4' (vector of 4 'float' values)}}
  f = v; // expected-error {{assigning to '__private float4' (vector of 4 'float' values) from incompatible type '__private int4' (vector of 4 'int' values)}}
  f + 1.0; // expected-error {{scalar operand type has greater rank than the type of the vector element. ('float4' (vector of 4 'float' values) and 'double')}}
  c + 1; // expected-error {{scalar operand type has greater rank than the type of the vector element. ('char4' (vector of 4 'char' values) and 'int')}}
  v + 1u; // expected-error {{scalar operand type has greater rank than the type of the vector element. ('int4' (vector of 4 'int' values) and 'unsigned int')}}
  v + f; // expected-error {{implicit conversions between vector types ('int4' (vector of 4 'int' values) and 'float4' (vector of 4 'float' values)) are not permitted}}
  v << two; // expected-error {{vector operands do not have the same number of elements ('int4' (vector of 4 'int' values) and 'int2' (vector of 2 'int' values))}}
  a << v; // expected-error {{requested shift is a vector of type '__private int4' (vector of 4 'int' values) but the first operand is not a vector ('__private int')}}
  f++; // expected-error {{cannot increment value of type '__private float4' (vector of 4 'float' values)}}
  v.xx = two; // expected-error {{vector is not assignable (contains duplicate components)}}
  v.xq; // expected-error {{illegal vector component name 'q'}}
  v.xx.x = 1; // expected-error {{vector is not assignable (contains duplicate components)}}
  two.z; // expected-error {{vector component access exceeds type '__private int2' (vector of 2 'int' values)}}
  &v.x; // expected-error {{address of vector element requested}}
  c ? v : v; // expected-error {{vector condition type 'char4' (vector of 4 'char' values) and result type 'int4' (vector of 4 'int' values) do not have elements of the same size}}
  if (v) {} // expected-error {{statement requires expression of scalar type ('int4' (vector of 4 'int' values) invalid)}}
}
