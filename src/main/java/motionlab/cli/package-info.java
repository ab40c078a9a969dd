/** The commands. */
@NullMarked
package motionlab.cli;

import org.jspecify.annotations.NullMarked;
