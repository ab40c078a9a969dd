/** The frame loop as the labs of school physics use it. */
@NullMarked
package motionlab.loop.internal;

import org.jspecify.annotations.NullMarked;
