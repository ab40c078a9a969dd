/** The throw as school physics asks it. */
@NullMarked
package motionlab.labs.cannon.internal;

import org.jspecify.annotations.NullMarked;
