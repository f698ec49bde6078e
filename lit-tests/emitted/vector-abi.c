// Wide vectors between functions that disagree about AVX, or that both lack it.
//
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -target-cpu x86-64 -verify=sse,both -emit-llvm -o /dev/null %s
// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -target-cpu haswell -verify=both -emit-llvm -o /dev/null %s

typedef float eight __attribute__((vector_size(32)));
typedef float sixteen __attribute__((vector_size(64)));

void takes(eight);
__attribute__((target("avx"))) void takes_with_avx(eight);
__attribute__((target("avx512f"))) sixteen gives(void);
void variadic(int, ...);

void caller(eight *e, sixteen *s) {
  takes(*e); // sse-warning {{AVX vector argument of type 'eight' (vector of 8 'float' values) without 'avx' enabled changes the ABI}}
  takes_with_avx(*e); // sse-error {{AVX vector argument of type 'eight' (vector of 8 'float' values) without 'avx' enabled}}
  *s = gives(); // both-error {{AVX vector return of type 'sixteen' (vector of 16 'float' values) without 'avx512f' enabled}}
  variadic(1, *s); // both-warning {{without 'avx512f' enabled}}
}
