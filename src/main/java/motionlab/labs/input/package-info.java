/** Four ways to get a key press from a frame into a fixed step. */
@NullMarked
package motionlab.labs.input;

import org.jspecify.annotations.NullMarked;
