/** The parts of a worksheet, as HTML. */
@NullMarked
package motionlab.lesson.internal.printing;

import org.jspecify.annotations.NullMarked;
