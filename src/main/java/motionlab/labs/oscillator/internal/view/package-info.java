/** The figures of the oscillator lab. */
@NullMarked
package motionlab.labs.oscillator.internal.view;

import org.jspecify.annotations.NullMarked;
