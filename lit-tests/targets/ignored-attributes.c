// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify=x86 %s
// RUN: %clang_cc1 -triple riscv64 -fsyntax-only -verify=riscv %s

#define TARGET(text) __attribute__((target(text)))
#ifdef __x86_64__
TARGET("avx,sse4,no-aes,arch=haswell,tune=znver3") void fine(void) {}
TARGET("avx9") void a(void) {} // x86-warning {{unsupported 'avx9' in the 'target' attribute string; 'target' attribute ignored}}
TARGET("arch=hiss") void b(void) {} // x86-warning {{unknown CPU 'hiss'}}
TARGET("tune=hiss") void c(void) {} // x86-warning {{unknown tune CPU 'hiss'}}
TARGET("arch=k8,arch=core2") void d(void) {} // x86-warning {{duplicate 'arch='}}
TARGET("fpmath=387") void e(void) {} // x86-warning {{unsupported 'fpmath='}}
#else
TARGET("arch=+zba,+zbb;cpu=sifive-u74") void fine(void) {}
TARGET("arch=+foo") void a(void) {} // riscv-warning {{unsupported 'foo'}}
TARGET("arch=zbb") void b(void) {} // riscv-warning {{unsupported 'arch=zbb'}}
TARGET("cpu=foo") void c(void) {} // riscv-warning {{unknown CPU 'foo'}}
TARGET("arch=+zbb;arch=+zba") void d(void) {} // riscv-error {{duplicate 'arch='}}
#endif
