/** Immutable C and OpenCL types. */
@NullMarked
package clavail.types;

import org.jspecify.annotations.NullMarked;
