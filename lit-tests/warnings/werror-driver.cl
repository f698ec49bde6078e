// Clang's driver warns of some flags, and -Werror makes those warnings errors too.
// REQUIRES: clavail
// DEFINE: %{check} = %clavail check --cpu gfx900 %s
// RUN: %{check} -Ofast -c -L. -Wall
// RUN: %{check} -Werror -Ofast -O2 -L.

// RUN: not %{check} -Werror -Ofast 2>&1 | FileCheck %s --check-prefix=FAST
// FAST: error: argument '-Ofast' is deprecated; use '-O3 -ffast-math' for the same behavior, or '-O3' to enable only conforming optimizations [-Werror,-Wdeprecated-ofast]
// RUN: %{check} -Werror -Ofast --llvm 18
// RUN: not %{check} -Werror -O4 2>&1 | FileCheck %s --check-prefix=FOUR
// FOUR: error: -O4 is equivalent to -O3

// RUN: not %{check} -Werror -c -L. 2>&1 | FileCheck %s --check-prefix=UNUSED
// UNUSED: Clang warns if it has no use for '-L.', and that warning is an error; pass -Wno-unused-command-line-argument
// UNUSED: unsure on gfx900
// RUN: %{check} -Werror -c -L. -Qunused-arguments
// RUN: %{check} -Werror -c -L. -Wno-unused-command-line-argument

kernel void k(global int *p) { *p = 1; }
