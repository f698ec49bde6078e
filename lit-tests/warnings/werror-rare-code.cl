// Under -Werror, rare code of which Clang may warn is unsure. Clang refuses each marked line.
// REQUIRES: clavail
// DEFINE: %{check} = %clavail check --cpu gfx900 -Wno-backend-limit %s
// RUN: not %{check} -Werror 2>&1 | FileCheck %s --implicit-check-not="Clang may warn"
// RUN: %{check} -Werror -Wno-unchecked-warning
// RUN: %{check} -Wall

// RUN: not %{check} -Werror -Wno-unchecked-warning -Wno-such-group 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: error: unknown warning option '-Wno-such-group'

// CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of this 'flag_enum' attribute, which -Werror makes an error; pass -Wno-unchecked-warning to go by the rest
enum __attribute__((flag_enum)) flags { A = 1, B = 2, C = 7 };
// CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of this pragma
#pragma STDC FENV_ACCESS ON
// CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of an attribute that applies to nothing
#pragma clang attribute push(__attribute__((noinline)), apply_to = function)
#pragma clang attribute pop
// CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of an attribute on a void parameter
void none(__attribute__((unused)) void);
struct late { int i; };
// CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of an attribute on a tag without its body
struct __attribute__((packed)) late;

__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void k(global int *p, uint u, float f) {
  int pair[2] __attribute__((aligned(8)));
  __builtin_memset(pair, 0, sizeof pair);
  // CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of this call to '__builtin_memcpy'
  __builtin_memcpy(pair, p, 12);
  // CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of this call to '__builtin_memset'
  __builtin_memset(p, 0, sizeof p);
  p[0] = __builtin_fabsf(f);
  // CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of this call to '__builtin_abs'
  p[1] = __builtin_abs(u);
  // CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of numbered arguments
  printf("%1$d", f);
  p[2] = ((char *)pair)[7];
  // CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of this index
  p[3] = ((char *)pair)[9];
  // CHECK: :[[@LINE+1]]:{{.*}} Clang may warn of this index
  p[0x7fffffffffffffff] = 1;
}
// CHECK: unsure on gfx900
