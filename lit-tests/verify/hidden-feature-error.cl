// Clang never reaches the feature error in a function that has a type error, so a test may leave it out.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -emit-llvm -o /dev/null -verify %s

void damaged(global int *p) {
  p[0] = __builtin_amdgcn_sdot4(p[0], p[1], p[2], false); // named-error {{needs target feature dot1-insts}}
  p[1] = missing; // expected-error {{undeclared identifier}}
}

// clavail does report it, so it may be expected too. In a sound function it must be.
// RUN: %if clavail %{ %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify=expected,named %s %}
// RUN: %if clavail %{ not %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -DSOUND -verify %s %}
#ifdef SOUND
void sound(global int *p) { p[0] = __builtin_amdgcn_sdot4(p[0], p[1], p[2], false); }
#endif
