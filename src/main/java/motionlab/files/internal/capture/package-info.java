/** A real game's frame times, from a table. */
@NullMarked
package motionlab.files.internal.capture;

import org.jspecify.annotations.NullMarked;
