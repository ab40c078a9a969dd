/** Drawing a stepped body smoothly, and following it with a camera. */
@NullMarked
package motionlab.labs.smoothing;

import org.jspecify.annotations.NullMarked;
