/** A body on a floor, and three controllers that make it jump. */
@NullMarked
package motionlab.labs.jump;

import org.jspecify.annotations.NullMarked;
