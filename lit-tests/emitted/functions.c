// Which functions become code. Each case has a run of its own, as Clang stops at the first.
//
// DEFINE: %{cc} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -w -emit-llvm -o /dev/null %s
// REQUIRES: opt
// RUN: %{cc} -verify=ok -DKIND=static
// RUN: %{cc} -verify=bad -DKIND=static -femit-all-decls
// RUN: %{cc} -verify=bad -DKIND='static __attribute__((used))'
// RUN: %{cc} -verify=bad -DKIND='static __attribute__((constructor))'
// RUN: %{cc} -verify=bad -DKIND=static -DCALLED
// RUN: %{cc} -verify=bad -DKIND=static -DCALLED_EARLIER
// RUN: %{cc} -verify=ok -DKIND=static -DTABLE=static
// RUN: %{cc} -verify=bad -DKIND=static -DTABLE=
// RUN: %{cc} -verify=bad -DKIND=static -DTABLE=static -DTABLE_READ
// RUN: %{cc} -verify=bad -DKIND=static -DALIAS
// RUN: %{cc} -verify=ok -DKIND=static -DCYCLE
// RUN: %{cc} -verify=ok -DKIND=inline -O2
// RUN: %{cc} -verify=ok -DKIND=inline -DCALLED
// RUN: %{cc} -verify=bad -DKIND=inline -DCALLED -O2
// RUN: %{cc} -verify=ok -DKIND='inline __attribute__((noinline))' -DCALLED -O2
// RUN: %{cc} -verify=bad -DKIND='inline __attribute__((always_inline))' -DCALLED
// RUN: %{cc} -verify=bad -DKIND=inline -DREDECLARED
// RUN: %{cc} -verify=bad -DKIND='extern inline'
// ok-no-diagnostics

#ifdef CALLED_EARLIER
static int dot(int v);
int early(int v) { return dot(v); }
#endif

// bad-error@+1 {{needs target feature dot1-insts}}
KIND int dot(int v) { return __builtin_amdgcn_sdot4(v, v, 0, 0); }

#ifdef CALLED
static int middle(int v) { return dot(v); }
int outer(int v) { return middle(v); }
#endif

#ifdef TABLE
TABLE int (*table[])(int) = {dot};
#endif
#ifdef TABLE_READ
int dispatch(int v) { return table[v](v); }
#endif

#ifdef ALIAS
int other_name(int) __attribute__((alias("dot")));
#endif

#ifdef CYCLE
static int ping(int v);
static int pong(int v) { return ping(dot(v)); }
static int ping(int v) { return pong(v); }
#endif

#ifdef REDECLARED
extern int dot(int v);
#endif
