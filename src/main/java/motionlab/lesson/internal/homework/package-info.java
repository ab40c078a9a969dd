/** Written answers, hand-ins, and the report on a class. */
@NullMarked
package motionlab.lesson.internal.homework;

import org.jspecify.annotations.NullMarked;
