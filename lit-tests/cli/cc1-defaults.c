// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -E -P %s | FileCheck %s --check-prefix=C17
// RUN: %clang_cc1 -triple=x86_64-unknown-linux-gnu -std=c99 -E -P - < %s | FileCheck %s --check-prefix=C99
// RUN: %clang_cc1 -triple spir64 -x cl -E -P %s | FileCheck %s --check-prefix=CL
// RUN: not %clang_cc1 -x cl -std=c99 -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=MIXED
// RUN: not %clang_cc1 -fsyntax-only %t.absent.c 2>&1 | FileCheck %s --check-prefix=ABSENT
// C17: 201710L __STRICT_ANSI__ __OPENCL_C_VERSION__ __GNUC__
// C99: 199901L 1 __OPENCL_C_VERSION__ __GNUC__
// CL: 199901L 1 120 __GNUC__
// MIXED: error: invalid argument '-std=c99' not allowed with 'OpenCL'
// ABSENT: error: error reading '{{.*}}absent.c'
__STDC_VERSION__ __STRICT_ANSI__ __OPENCL_C_VERSION__ __GNUC__
