/** Arithmetic and conditions over names, as users type them. */
@NullMarked
package motionlab.expression.internal;

import org.jspecify.annotations.NullMarked;
