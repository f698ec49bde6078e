// DEFINE: %{cc1} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -O0 -emit-llvm -o - %s
// RUN: %{cc1} | FileCheck %s --check-prefix=STRICT --implicit-check-not=fp-math
// RUN: %{cc1} -cl-no-signed-zeros | FileCheck %s --check-prefix=ZEROS
// RUN: %{cc1} -cl-fast-relaxed-math | FileCheck %s --check-prefix=FAST

// STRICT: fmul float
// ZEROS: fmul nsz float
// ZEROS: "no-signed-zeros-fp-math"="true"
// FAST: fmul fast float
// FAST: "less-precise-fpmad"="true"
float product(float a, float b) { return a * b; }
