// RUN: not %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -fbracket-depth 3 %s 2>&1 | FileCheck %s

int allowed[1] = {(((1)))};
// CHECK: :[[@LINE+2]]:18: fatal error: bracket nesting level exceeded maximum of 3
// CHECK: note: use -fbracket-depth=N to increase maximum nesting level
int refused = ((((1))));
