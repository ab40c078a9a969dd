/** From the text of a lesson file to a lesson, with all its mistakes. */
@NullMarked
package motionlab.lesson.internal.reading;

import org.jspecify.annotations.NullMarked;
