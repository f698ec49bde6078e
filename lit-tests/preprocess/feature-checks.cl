// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx906 -Eonly -verify -DDOT=1 %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -Eonly -verify -DDOT=0 %s
#if __has_builtin(__builtin_amdgcn_sdot4) != DOT || !__has_builtin(__builtin_astype) || __has_builtin(x)
#error builtins
#endif
#if !__has_attribute(__always_inline__) || __has_attribute(no_such_attribute)
#error attributes
#endif
#if __has_feature(c_static_assert) || !__has_extension(c_static_assert) || !defined(__has_feature)
#error features
#endif
#if __is_identifier(kernel) || !__is_identifier(name) || !__has_warning("-Wundef") || __has_warning("-Wx")
#error words
#endif
#if !__is_target_arch(amdgcn) || !__is_target_os(amdhsa) || __is_target_vendor(nvidia)
#error triple
#endif
#if __COUNTER__ != 0 || __COUNTER__ != 1 || __LINE__ != 18
#error counters
#endif
#if __has_builtin(1) // expected-error {{builtin feature check macro requires a parenthesized identifier}}
#endif
