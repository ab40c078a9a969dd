/** Update and FixedUpdate: two rates in one loop. */
@NullMarked
package motionlab.labs.timing;

import org.jspecify.annotations.NullMarked;
