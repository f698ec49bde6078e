/** Tokens to syntax trees, by the grammar in grammar/. No other package knows of ANTLR. */
@NullMarked
package clavail.parse;

import org.jspecify.annotations.NullMarked;
