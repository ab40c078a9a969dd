/** The figures that every lab with measurements has. */
@NullMarked
package motionlab.labs.measuring.internal;

import org.jspecify.annotations.NullMarked;
