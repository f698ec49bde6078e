/** Files, names, locations and macro expansion chains. */
@NullMarked
package clavail.source;

import org.jspecify.annotations.NullMarked;
