// RUN: %clang_cc1 -E -dM -DGIVEN -D'CALL(x)=x+1' -DGONE -UGONE %s | FileCheck --implicit-check-not=GONE %s
// CHECK: #define CALL(x) x+1
// CHECK: #define GIVEN 1
// CHECK: #define LOG(format,...) print(format, __VA_ARGS__)
// CHECK: #define __STDC__ 1
#define LOG(format, ...)   print(format,   __VA_ARGS__)
