// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fsyntax-only -verify %s
%:define DIGRAPHS <% 1, 2 %>
constant int pair<:2:> = DIGRAPHS;
constant int spl\
iced = 1, again = spliced;
constant int bits = ??-1; // expected-warning {{trigraph converted to '~' character}}
// What??! No warning in a comment.
constant int caf\u00e9 = 1, same = café, $dollar = 2;
constant int invalid × = 1; // expected-error {{unexpected character <U+00D7>}}
/* /* */ // expected-warning {{'/*' within block comment}}
constant char text[] = "\q"; // expected-warning {{unknown escape sequence '\q'}}
constant char large = '\x100'; // expected-error {{hex escape sequence out of range}}
constant float exponent = 1e+f; // expected-error {{exponent has no digits}}
constant int suffix = 1uu; // expected-error {{invalid suffix 'uu' on integer constant}}
constant float hex = 0x1.8; // expected-error {{hexadecimal floating constant requires an exponent}}
