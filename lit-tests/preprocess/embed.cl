// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fsyntax-only -Wno-c23-extensions -verify %s
constant unsigned char all[] = {
#embed "Inputs/three.bin" prefix(1, ) suffix(, 0)
};
_Static_assert(sizeof all == 5, "");
_Static_assert(
#embed "Inputs/three.bin" limit(2 - 1)
  == 'A', "");
_Static_assert(
#embed "Inputs/three.bin" limit(0) prefix(0) if_empty(7)
  == 7, "");
#embed "Inputs/three.bin" colour(1) // expected-error {{unknown embed preprocessor parameter 'colour'}}
