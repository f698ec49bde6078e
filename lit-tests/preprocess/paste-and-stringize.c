// RUN: %clang_cc1 -E -P %s | FileCheck --match-full-lines --strict-whitespace %s
#define cat(a, b) a ## b
#define cat3(a, b, c) [a ## b ## c]
#define str(x) #x
#define xstr(x) str(x)
#define wide(x) L ## #x
#define FOUR 4
#define float4 vector

// CHECK:a: floatFOUR vector <<= 1e+ 5 .5f
a: cat(float, FOUR) cat(float, 4) cat(<<, =) cat(1e, +) 5 cat(., 5f)
// CHECK:b: [xz] [y] [] [p qr st]
b: cat3(x,,z) cat3(,y,) cat3(,,) cat3(p q, r s, t)
// CHECK:c: "FOUR" "4" "" L"w"
c: str(FOUR) xstr(FOUR) str() wide(w)
// CHECK:d: "a + b" "\"q\\n\" '\\''"
d: str(  a   +/* */b  ) str("q\n" '\'')
// CHECK:e: "dir/4.h"
e: xstr(dir/FOUR.h)
