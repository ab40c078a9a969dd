/** Faults as a game maker sees them, each with a script that has it and one that does not. */
@NullMarked
package motionlab.labs.script.internal.symptoms;

import org.jspecify.annotations.NullMarked;
