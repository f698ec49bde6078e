// Only some R600 parts have doubles, and the default one is not among them.
// REQUIRES: clavail
// DEFINE: %{cc} = %clang_cc1 --defs %S/../defs -triple r600 -fsyntax-only
// RUN: %{cc} -verify=single %s
// RUN: %{cc} -target-cpu barts -verify=single %s
// RUN: %{cc} -target-cpu rv670 -verify=double %s
// RUN: %{cc} -target-cpu cypress -verify=double %s
// RUN: %{cc} -target-cpu cayman -verify=double %s
// double-no-diagnostics

#if defined(cl_khr_fp64) != defined(__HAS_FP64__)
#error the macros disagree
#endif

constant double third = 1; // single-error {{use of type 'double' requires cl_khr_fp64 support}}
