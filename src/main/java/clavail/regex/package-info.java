/** POSIX extended regular expressions, as LLVM's tools read them. */
@NullMarked
package clavail.regex;

import org.jspecify.annotations.NullMarked;
