/** A fast ball and a thin wall. */
@NullMarked
package motionlab.labs.tunnelling;

import org.jspecify.annotations.NullMarked;
