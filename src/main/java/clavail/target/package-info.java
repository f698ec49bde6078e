/** Triples, processors and their features, layout and predefined macros. */
@NullMarked
package clavail.target;

import org.jspecify.annotations.NullMarked;
