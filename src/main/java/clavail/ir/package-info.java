/** The checked tree to LLVM IR text, and LLVM's tools for what comes after. */
@NullMarked
package clavail.ir;

import org.jspecify.annotations.NullMarked;
