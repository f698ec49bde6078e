/** Results as text, JSON, SARIF and HTML. */
@NullMarked
package clavail.report;

import org.jspecify.annotations.NullMarked;
