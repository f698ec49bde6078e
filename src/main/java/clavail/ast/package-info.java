/** The syntax tree: what was written, with no names resolved. */
@NullMarked
package clavail.ast;

import org.jspecify.annotations.NullMarked;
