// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: define {{.*}}@plain() #[[PLAIN:[0-9]+]]
void plain(void) {}
// CHECK: define {{.*}}@dot() #[[DOT:[0-9]+]]
__attribute__((target("dot1-insts"))) void dot(void) {}
// CHECK: define {{.*}}@other() #[[OTHER:[0-9]+]]
__attribute__((target("arch=gfx90a"))) void other(void) {}

// CHECK: attributes #[[PLAIN]] = {{.*}}"target-cpu"="gfx900" "target-features"="{{.*}}+cvt-pknorm-vop2-insts,+dpp,
// CHECK: attributes #[[DOT]] = {{.*}}"target-cpu"="gfx900" "target-features"="{{.*}}+dot1-insts,
// CHECK: attributes #[[OTHER]] = {{.*}}"target-cpu"="gfx90a" "target-features"="{{.*}}+mai-insts,
