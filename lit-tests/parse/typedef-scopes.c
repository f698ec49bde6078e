// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s
// expected-no-diagnostics

typedef char T;
T after_declaration;

void hidden_by_variable(void) {
  long T = sizeof(T);
  _Static_assert(sizeof(T) == 8, "");
  T = (T) - 1;
}

void hidden_by_parameter(int T) { T * 2 ? (void)0 : (void)0; }
void prototype_only(int T, int a[sizeof(T)]);
_Static_assert(sizeof(T) == 1, "");

void hidden_by_enumerator(void) {
  enum { T = 4, U = T * 2 };
  _Static_assert(U == 8, "");
}

void loop_scope_ends_after_looking_for_else(void) {
  for (int T = 0; T < 2; T++)
    if (T)
      continue;
  T *p = 0;
  _Static_assert(sizeof *p == 1, "");
}

struct T { T T; unsigned : 2; const T other; };
int members_and_labels(struct T *s) {
  struct T copy = {.T = s->T};
  goto T;
T:
  return copy.T + __builtin_offsetof(struct T, T);
}

void redeclared(void) {
  T T;
  { unsigned T; _Static_assert(sizeof T == 4, ""); }
  { typedef short T, *P; P p; _Static_assert(sizeof *p == 2, ""); }
}

// A typedef name in parentheses is a parameter's type, and any other name is the parameter.
void takes_function(int(T));
void takes_function(int (*)(char));
void takes_int(int(x));
void takes_int(int);
