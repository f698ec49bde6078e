// xnack and sramecc belong to the module: a function cannot contradict the target ID,
// nor switch on a setting that the processor does not support.
//
// REQUIRES: clavail
// RUN: %clavail check --cpu gfx90a:xnack+ %s
// RUN: not %clavail check --cpu gfx90a:xnack- %s 2>&1 | FileCheck %s
// RUN: not %clavail check --cpu gfx1030 %s 2>&1 | FileCheck %s

// CHECK: attribute-against-target-id.cl:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}xnack
__attribute__((target("xnack"))) void replayable(void) {}
