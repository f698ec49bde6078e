// Attributes, specifiers and pragmas that have no effect where they stand.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify %s -Wunknown-pragmas

__attribute__((packed)) struct before { char c; int i; }; // expected-warning {{attribute 'packed' is ignored, place it after "struct" to apply attribute to type declaration}}
struct after { char c; int i; } __attribute__((packed));
typedef struct { char c; int i; } named __attribute__((packed)); // expected-warning {{'packed' attribute ignored}}
static struct alone { int i; }; // expected-warning {{'static' ignored on this declaration}}
const enum { ONE }; // expected-warning {{'const' ignored on this declaration}}
struct outer {
  struct inner { int i; }; // expected-warning {{declaration does not declare anything}}
  int i;
};

__attribute__((const)) void nothing(void); // expected-warning {{'const' attribute on function returning 'void'; attribute ignored}}

int load(global int *p) {
  return *(global int __attribute__((aligned(16))) *)p // expected-warning {{'aligned' attribute ignored when parsing type}}
       + *(global int __attribute__((may_alias)) *)p;
}

_Static_assert(1); // expected-warning {{'_Static_assert' with no message is a C23 extension}}

// expected-warning@+1 {{unknown pragma ignored}}
#pragma GCC optimize("O3")
// expected-warning@+1 {{unknown pragma ignored}}
#pragma OPENCL SELECT_ROUNDING_MODE rte
