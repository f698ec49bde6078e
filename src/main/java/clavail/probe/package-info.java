/** Writes rows of the database by asking an installed Clang about generated calls. */
@NullMarked
package clavail.probe;

import org.jspecify.annotations.NullMarked;
