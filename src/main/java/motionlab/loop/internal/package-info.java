/** The frame loop as the labs of school physics use it, and work spread over the cores. */
@NullMarked
package motionlab.loop.internal;

import org.jspecify.annotations.NullMarked;
