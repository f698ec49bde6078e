// RUN: not %clang_cc1 -triple spir -fsyntax-only %s 2>&1 | FileCheck %s

// A lost brace shows at the next kernel's first word, which cannot start a statement.
kernel void first(void) {
// CHECK: :[[@LINE+1]]:1: error: expected expression
kernel
void second(void) {}
