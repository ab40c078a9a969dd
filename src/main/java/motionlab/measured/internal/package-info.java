/** Measured motion as a setting, and fitting a model to it. */
@NullMarked
package motionlab.measured.internal;

import org.jspecify.annotations.NullMarked;
