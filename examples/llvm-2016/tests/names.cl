// The old names exist; today's builtins and processors do not.
// REQUIRES: clavail
// RUN: %clavail defs lint %S/../defs 2>&1 | count 0
// RUN: %clavail check --defs %S/../defs %s
// RUN: not %clavail check --defs %S/../defs --cpu gfx900 %s 2>&1 | FileCheck %s
// CHECK: unknown target CPU 'gfx900'

#if __has_builtin(__builtin_amdgcn_sdot4) || __has_builtin(__builtin_amdgcn_workitem_id_x)
#error not in 2016
#endif

float scaled_root(float x) { return __builtin_amdgpu_ldexpf(__builtin_amdgpu_rsqf(x), 2); }
