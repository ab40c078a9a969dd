/** Gives a plain {@code java -jar} the JVM options and the class archive that a jar cannot carry. */
@NullMarked
package motionlab.launch;

import org.jspecify.annotations.NullMarked;
