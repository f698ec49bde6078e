// RUN: %clang_cc1 -E -P -I %S/Inputs/first -isystem %S/Inputs/second -include %S/Inputs/once.h %s | FileCheck --implicit-check-not=guarded --implicit-check-not=once %s
// CHECK: once
// CHECK: guarded
// CHECK: first
// CHECK: second "next.h" 2
// CHECK: guarded
// CHECK: end
#define str(x) #x
#define path(x) str(Inputs/x)
#define ANGLED <next.h>
#include "Inputs/first/../once.h"
#include path(guarded.h)
#include "Inputs/guarded.h"
#include ANGLED
#undef GUARDED_H
#include "Inputs/guarded.h"
#if __has_include(ANGLED) && !__has_include("absent.h") && !__has_include(<Inputs/once.h>)
end
#endif
