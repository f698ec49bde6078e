// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -cl-std=CL2.0 -fsyntax-only -verify -verify-ignore-unexpected=note -verify-ignore-unexpected=warning %s

typedef int Function(int);
typedef global int *Pointer;
typedef struct { const int a; } Fixed;
int function(int);
__attribute__((overloadable)) void either(int *);
__attribute__((overloadable)) void either(const int *);

void nothing(global void); // expected-error-re 1+ {{{{qualifi(ed|ers)}}}}
void aligned(_Alignas(2) void); // expected-error {{cannot be applied to a function parameter}}
void image(__attribute__((opencl_global)) read_only image2d_t); // expected-error {{may not be qualified with an address space}}
void pipes(global pipe int p[2]); // expected-error {{may not be qualified with an address space}}
void pointers(pipe Pointer p); // expected-error {{pipes packet types cannot be of reference type}}
void packets(pipe int);
void packets(const pipe int); // expected-error {{conflicting types}}
constant int size = sizeof(pipe int); // expected-error {{expected expression}}

_Noreturn struct A { int a; }; // expected-error {{can only appear on functions}}
_Alignas(missing) struct B { int a; }; // expected-error {{undeclared identifier}}
__attribute__((visibility(1))) struct C; // expected-error {{expected string literal}}
enum __attribute__((mode(V4SI))) D { ONE }; // expected-error {{mode}}
__attribute__((constructor(-256L))) void early(void); // expected-error {{cannot be represented in a 32-bit}}
struct Counted { int count; struct { int *items __attribute__((counted_by(count))); }; };
struct Late { int *items __attribute__((counted_by(count))); int count; }; // expected-error-re {{{{undeclared|earlier integer field}}}}

void values(global int4 *signs, void *any, Function callback, char c, char4 lanes, int i, long l) {
  global uint4 *other = signs; // expected-error {{incompatible pointer types}}
  either(any); // expected-error {{ambiguous}}
  i = sizeof(function); // expected-error {{taking address of function is not allowed}}
  __typeof__(callback) copy; // expected-error {{pointers to functions are not allowed}}
  lanes = c ?: lanes; // expected-error {{greater rank}}
  float _Complex z = {1, "a"}; // expected-error {{incompatible type}}
  extern sampler_t sampler; // expected-error {{requires a const or constant address space}}
  __attribute__((cdecl(1))) int before; // expected-error {{takes no arguments}}
  int after __attribute__((cdecl(1)));
  __attribute__((mode(SI))) int *moded; // expected-error {{mode}}
  __attribute__((opencl_unroll_hint(true))) for (;;) {} // expected-error {{requires a positive}}

  Fixed fixed = {1};
  __asm__("" : "=r"(fixed)); // expected-error {{invalid lvalue in asm output}}
  __asm__("%0" : "=r"(l) : "0"(i));
  __asm__("" : "=r"(lanes) : "0"(lanes)); // expected-error {{unsupported inline asm}}
  __asm__("%1" : "=r"(l) : "0"(i)); // expected-error {{unsupported inline asm}}
  __asm__("%0" : "=r"(i) : "0"(l)); // expected-error {{unsupported inline asm}}
  __asm__("%0" : "=r"(i) : "0"(1L));
}

__attribute__((target("dot1-insts"))) void versions(void);
__attribute__((target("dot2-insts"))) void versions(void); // expected-error {{multiversioning is not supported}}

void handles(queue_t queue, ndrange_t range, global atomic_int *flags) {
  __auto_type block = ^{}; // expected-error {{invalid block variable declaration - must be const qualified}}
  enqueue_kernel(queue, *flags, range, ^{}); // expected-error {{illegal call to 'enqueue_kernel'}}
  printf("%d", (atomic_int)1); // expected-error {{'atomic_int'}}
}

constant int twice = 1;
constant int twice; // expected-error {{must be initialized}}
__attribute__((weak, internal_linkage)) void hidden(void); // expected-error {{cannot have internal linkage}}
struct { int a, rest[]; } inside = {.rest[1] = 1}; // expected-error 1+ {{flexible array}}
struct { int a, rest[]; } bare = {.rest = 1}; // expected-error {{flexible array}}
typedef void *(^Allocator)(int) __attribute__((alloc_size(2))); // expected-error {{out of bounds}}
constant int list[2] = (int){{1, .a = {1}}}; // expected-error {{array initializer must be an initializer list}}
__attribute__((weakref("other"))) static void defined(void) {} // expected-error {{cannot also be an alias}}
void modeless(void) { __attribute__((mode(QI))) void none; } // expected-error 1+ {{type}}
void captures(int a) { ^{ __builtin_addressof(a); }(); } // expected-error {{taking address of a capture}}
