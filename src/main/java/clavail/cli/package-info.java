/** The commands, their options and their exit codes. */
@NullMarked
package clavail.cli;

import org.jspecify.annotations.NullMarked;
