/** Finds the AMD GPU images in a file, and says which of them a device can load. */
@NullMarked
package clavail.codeobject;

import org.jspecify.annotations.NullMarked;
