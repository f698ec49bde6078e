/** Text to tokens. */
@NullMarked
package clavail.preprocess;

import org.jspecify.annotations.NullMarked;
