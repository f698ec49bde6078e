// An error limit shortens the text, and changes no verdict.
// REQUIRES: clavail
// RUN: not %clavail check --cpu gfx900,gfx906,gfx908 -ferror-limit=1 %s 2>&1 | FileCheck %s --implicit-check-not=error:
// CHECK: error: one
// CHECK: 1 more diagnostic not shown; use -ferror-limit=0 to see all
// CHECK: compiles on 1 of 3 processors; fails on gfx900, gfx906

#ifdef __gfx900__
#error one
#elif defined __gfx906__
#error two
#endif
