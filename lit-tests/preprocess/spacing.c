// RUN: %clang_cc1 -E %s | FileCheck --match-full-lines --strict-whitespace %s
#define id(x) x
#define minus -
#define hash #
// CHECK:- - x id id / * 1 .5 a+b
-minus id()x id(id)id(id) id(/)* id(1).5 id(a)+id(b)
// CHECK:    indented
    id(indented)
// CHECK: # not a directive
hash not a directive
// CHECK:# 100 "other.c"
// CHECK-NEXT:100 "other.c"
#line 100 "other.c"
__LINE__ __FILE__
// CHECK:before
// CHECK:#pragma unknown "text"
// CHECK:{{ +}}after
before _Pragma("unknown \"text\"") after
