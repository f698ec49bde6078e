// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -Eonly -verify %s
#if !(1 + 2 * 3 == 7 && 7 / 2 == 3 && -7 % 3 == -1 && (1 << 40) > 0xffffffff && -8 >> 1 == -4)
#error arithmetic
#endif
#if (1 ? -1 : 0u) < 0 || 0xffffffffffffffff < 0 || 'a' != 97 || '\377' > 0 || 010 != 8
#error types
#endif
#if 0 && 1 / 0 || (1 ? 0 : 1 % 0) || UNKNOWN || !true
#error liveness
#endif
#if 0
#garbage don't
#if also ( garbage
#endif
#elif defined __OPENCL_C_VERSION__ && !defined(UNKNOWN)
#elif 1 / 0
#else
#error branches
#endif

#if 1 / 0 // expected-error {{division by zero in preprocessor expression}}
#endif
#if -1 < 0u // expected-warning {{left side of operator converted from negative value to unsigned}}
#endif
// OpenCL's intmax_t has 128 bits.
#if 0x7fffffffffffffff + 1 < 0 || -1 == 0xffffffffffffffff || 0x10000000000000000 != 1 << 64
#error width
#endif
#if 1 << 127 // expected-warning {{integer overflow in preprocessor expression}}
#endif
#if 1.0 // expected-error {{floating point literal in preprocessor expression}}
#endif
#if (1 // expected-error {{expected ')' in preprocessor expression}} expected-note {{to match this '('}}
#endif
#if F(1) // expected-error {{function-like macro 'F' is not defined}}
#endif
#if 08 // expected-error {{invalid digit '8' in octal constant}}
#endif
// expected-warning@+2 {{invalid preprocessing directive, did you mean '#elif'?}}
#if 0
#elsif 1
#else
#else // expected-error {{#else after #else}}
#endif extra // expected-warning {{extra tokens at end of #endif directive}}
#endif // expected-error {{#endif without #if}}
#ifdef OPEN // expected-error {{unterminated conditional directive}}
