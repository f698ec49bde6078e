/** Emitted calls against processors: features, argument rules, back-end limits and advice. */
@NullMarked
package clavail.availability;

import org.jspecify.annotations.NullMarked;
