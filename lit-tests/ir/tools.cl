// REQUIRES: clavail, llc, opt
// DEFINE: %{cc1} = %clavail -cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 %s
// RUN: %{cc1} -S -o - | FileCheck %s --check-prefix=ISA
// RUN: %{cc1} -O2 -emit-llvm -o - | FileCheck %s --check-prefix=OPT
// RUN: %{cc1} -emit-obj -o %t.o
// RUN: %clavail compat --device gfx900 %t.o
// RUN: not env PATH=%t.none %{cc1} -S -o - 2>&1 | FileCheck %s --check-prefix=MISSING
// RUN: not env CLAVAIL_OPT=%t.none %{cc1} -O1 -emit-llvm -o - 2>&1 | FileCheck %s --check-prefix=SETTING

inline int twice(int x) { return x + x; }

// ISA: .amdhsa_kernel answer
// OPT: amdgpu_kernel void @answer(
// OPT: store i32 42,
// MISSING: cannot find LLVM's llc {{.*}}apt-get install llvm-22
// SETTING: CLAVAIL_OPT names '{{.*}}', which is not a program
kernel void answer(global int *out) { *out = twice(21); }

// The object says which target ID it was built for.
// RUN: %{cc1} -target-feature +xnack -emit-obj -o %t.o
// RUN: %clavail compat --device gfx900:xnack+ %t.o
// RUN: not %clavail compat --device gfx900:xnack- %t.o
