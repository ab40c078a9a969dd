/** Experiments, captures and preferences on disk, and the careful reading and writing under them. */
@NullMarked
package motionlab.files;

import org.jspecify.annotations.NullMarked;
