/** The spring as school physics asks it. */
@NullMarked
package motionlab.labs.oscillator.internal;

import org.jspecify.annotations.NullMarked;
