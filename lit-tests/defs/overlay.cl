// A folder of rows adds to the shipped ones, overrides them and hides them.
// REQUIRES: clavail
// RUN: %clavail defs lint %S/Inputs/team 2>&1 | count 0
// DEFINE: %{cc} = %clang_cc1 --defs %S/Inputs/team -E -P %s
// RUN: %{cc} -triple amdgcn -target-cpu gfx1100 | FileCheck --check-prefix=NEW %s
// RUN: %{cc} -triple amdgcn -target-cpu vega | FileCheck --check-prefix=OLD %s
// RUN: %{cc} -triple x86_64 -target-cpu haswell | FileCheck --check-prefix=X86 %s
// NEW: team=1 barrier=1 sleep=0 sdot4=0 dpp=1 (5 + 1)
// OLD: team=0 barrier=0 sleep=0 sdot4=1 dpp=1 (5 + 2)
// X86: team=1 barrier=0 sleep=0 sdot4=0 dpp=0 TEAM(5)

// A later overlay wins.
// RUN: echo 'BUILTIN(__builtin_amdgcn_s_sleep, "vIi", "n") BUILTIN(__builtin_team, "v", "")' > %t.def
// RUN: %{cc} --defs %t.def -triple amdgcn -target-cpu vega | FileCheck --check-prefix=LATER %s
// LATER: team=1 barrier=0 sleep=1

#define HAS(name) __has_builtin(__builtin_amdgcn_##name)
#define ALL team=__has_builtin(__builtin_team) barrier=HAS(s_barrier) sleep=HAS(s_sleep) sdot4=HAS(sdot4) dpp=HAS(update_dpp) TEAM(5)
ALL
