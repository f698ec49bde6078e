// Constraints, operands, clobbers and the template of an asm statement.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -fsyntax-only -verify %s

void all(int a, const int fixed) {
  __asm__("v_mov_b32 %0, %[from]" : "=v"(a) : [from] "s"(fixed) : "vcc", "memory");
  __asm__("" : "v"(a) : "?!?q"(a)); // expected-error {{invalid output constraint 'v' in asm}}
  __asm__("" : "=v"(a) : "1"(a)); // expected-error {{invalid input constraint '1' in asm}}
  __asm__("" : "=v"(fixed)); // expected-error {{invalid lvalue in asm output}}
  __asm__("" : : : "rax"); // expected-error {{unknown register name 'rax' in asm}}
  __asm__("%2" : "=v"(a) : "0"(a)); // expected-error {{invalid operand number in inline asm string}}
  __asm__("%[other]" : "=v"(a)); // expected-error {{unknown symbolic operand name in inline assembly string}}
}
