// RUN: %clang_cc1 -E -P %s | FileCheck --match-full-lines --strict-whitespace %s
#define all(...) <__VA_ARGS__> #__VA_ARGS__
#define named(first, rest...) rest first
#define gnu(f, ...) f(0, ## __VA_ARGS__)
#define opt(f, ...) f(0 __VA_OPT__(,) __VA_ARGS__)
#define glue(a, ...) a ## __VA_OPT__(_more) #__VA_OPT__(a a)
#define nothing

// CHECK:a: <1, 2> "1, 2" 2,3 1
a: all(1, 2) named(1,2,3)
// CHECK:b: g(0) g(0,) g(0, 1)
b: gnu(g) gnu(g,) gnu(g, 1)
// CHECK:c: g(0 ) g(0 ) g(0 , 1)
c: opt(g) opt(g, nothing) opt(g, 1)
// CHECK:d: x "" x_more "x x"
d: glue(x) glue(x, 1)
