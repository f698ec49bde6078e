/** A step of the build that rewrites class files so that they start faster. */
@NullMarked
package clavail.prelink;

import org.jspecify.annotations.NullMarked;
