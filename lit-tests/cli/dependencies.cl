// A dependency file names what any processor read.
// REQUIRES: clavail
// RUN: %clavail check %s @%S/Inputs/gpus.txt -MD -o %t.json --format json
// RUN: FileCheck %s < %t.d
// CHECK: {{.*}}.json: \
// CHECK-NEXT: dependencies.cl \
// CHECK-NEXT: Inputs/always.h \
// CHECK-NEXT: Inputs/only\ gfx906.h \
// CHECK-NEXT: Inputs/gpus.txt{{$}}

// RUN: %clavail check %s --cpu gfx900 -MD -MF %t.make -MT stamp -MP
// RUN: FileCheck %s --check-prefix=PHONY --implicit-check-not=only < %t.make
// PHONY: {{^}}stamp: \
// PHONY: Inputs/always.h:

#include "Inputs/always.h"
#ifdef __gfx906__
#include "Inputs/only gfx906.h"
#endif
