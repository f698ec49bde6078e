// The real-time counter came with Volcanic Islands. The default processor is older.
// REQUIRES: clavail
// DEFINE: %{cc} = %clang_cc1 --defs %S/../defs -triple amdgcn-unknown-unknown -fsyntax-only
// RUN: %{cc} -verify=old %s
// RUN: %{cc} -target-cpu tahiti -verify=old %s
// RUN: %{cc} -target-cpu hawaii -verify=old %s
// RUN: %{cc} -target-cpu tonga -verify=new %s
// RUN: %{cc} -target-cpu tahiti -target-feature +s-memrealtime -verify=new %s
// new-no-diagnostics

unsigned long now(void) {
  // old-error@+1 {{'__builtin_amdgcn_s_memrealtime' needs target feature s-memrealtime}}
  return __builtin_amdgcn_s_memrealtime() + __builtin_amdgcn_s_memtime();
}
