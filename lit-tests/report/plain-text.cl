// The source line and caret are laid out as Clang lays them out.
// RUN: not %clang_cc1 -triple spir64 -fsyntax-only %s 2>&1 | FileCheck %s --strict-whitespace

#warning first
kernel void k(global int *p) {
	*p = /* e */	absent;
}

// CHECK:      plain-text.cl:4:2: warning: first [-W#warnings]
// CHECK:      plain-text.cl:6:15: error: use of undeclared identifier 'absent'
// CHECK-NEXT: {{^}}    6 |         *p = /* e */    absent;
// CHECK-NEXT: {{^}}      |                         ^
// CHECK-NEXT: 1 warning and 1 error generated.
