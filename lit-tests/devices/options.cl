// A runtime takes its own options and refuses those of others. A -cl-std above the device's fails.
//
// REQUIRES: clavail
// RUN: %clavail check --device intel-skl -cl-no-subgroup-ifp -cl-intel-greater-than-4GB-buffer-required %s
// RUN: %clavail check --device nvidia-ampere -cl-nv-verbose -cl-nv-maxrregcount=32 %s
// RUN: %clavail check --cpu gfx1100 -fno-bin-source -save-temps-all -x clc -Wb,-x -Wf,-mwavefrontsize64,-DWIDE %s

// RUN: not %clavail check --device gfx90a,intel-skl,nvidia-ampere,mali-g610 -cl-nv-verbose %s %S/double.cl 2>&1 | FileCheck %s
// CHECK-DAG: error: the device's runtime refuses the build option '-cl-nv-verbose'
// CHECK-DAG: fails on gfx90a, intel-skl (2 of 4)
// CHECK-DAG: warning: it is not known whether the device's runtime takes the build option '-cl-nv-verbose'

// RUN: not %clavail check --device apple-m1,intel-skl,nvidia-ampere,mali-g610 -cl-std=CL2.0 %s 2>&1 | FileCheck --check-prefix=STD %s
// STD-DAG: error: the device does not support OpenCL C 2.0
// STD-DAG: the device does not state what it supports of OpenCL C 2.0, though its runtime may compile it; use a -cl-std that 'clavail device' lists for it
// STD: compiles on 2 of 4 {{.*}}; fails on apple-m1; unsure on nvidia-ampere

// Clang's flags count against a runtime only where they are a host's, as in a project file.
// RUN: %clavail check --device intel-skl,pocl-x86 -O3 -Wall -cl-std=cl1.2 %s
// RUN: %clavail check --project %S/Inputs/host standard -O3
// RUN: not %clavail check --project %S/Inputs/host clang 2>&1 | FileCheck --check-prefix=HOST %s
// RUN: %clavail check --project %S/Inputs/host clang -Wno-runtime-option 2>&1 | FileCheck --check-prefix=OFF %s
// HOST-DAG: refuses the build option '-O3'
// HOST-DAG: refuses the build option '-Wall'
// HOST-DAG: refuses the build option '-U X'
// HOST-DAG: refuses the build option '-cl-std=cl1.2'
// HOST-DAG: fails on intel-skl, pocl-x86 (2 of 4)
// OFF-NOT: warning

kernel void k(global ulong *p) {
#ifdef WIDE
  p[0] = __builtin_amdgcn_ballot_w64(true);
#endif
}
