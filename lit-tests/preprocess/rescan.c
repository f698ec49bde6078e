// RUN: %clang_cc1 -E -P %s | FileCheck --match-full-lines --strict-whitespace %s
#define self self + 1
#define ping pong
#define pong ping
#define id(x) x
#define call id
#define open id(
#define twice(x) x x
#define nothing
#define later(x) x nothing ()
#define one() 1

// CHECK:a: self + 1 self + 1
a: self id(id(self))
// CHECK:b: ping pong
b: ping pong
// CHECK:c: 3 4 id;
c: call(3) open 4) call;
// CHECK:d: id(5)
d: id(id)(5)
// CHECK:e: (1, 2) (1, 2)
e: twice((1, 2))
// CHECK:f: one () 1
f: later(one) id(later(one))
// CHECK:g: 7
g: id
  (
#ifdef id
7
#else
8
#endif
)
