/** Turns plots into pictures with Java2D. The window and every export draw through here, so they cannot differ. */
@NullMarked
package motionlab.paint;

import org.jspecify.annotations.NullMarked;
