/** The text of .def files to rows. */
@NullMarked
package clavail.defs;

import org.jspecify.annotations.NullMarked;
