/** The checked tree: names resolved, every conversion explicit. */
@NullMarked
package clavail.typed;

import org.jspecify.annotations.NullMarked;
