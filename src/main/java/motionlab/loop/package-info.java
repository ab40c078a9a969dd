/** The frame loop that every lab shares. */
@NullMarked
package motionlab.loop;

import org.jspecify.annotations.NullMarked;
