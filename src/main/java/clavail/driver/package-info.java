/** Groups processors, runs the stages and merges their results. The public Java API. */
@NullMarked
package clavail.driver;

import org.jspecify.annotations.NullMarked;
