/** Lesson files: what they hold, how they are read and checked, and a learner's progress through them. */
@NullMarked
package motionlab.lesson;

import org.jspecify.annotations.NullMarked;
