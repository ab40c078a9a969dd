/** Finds words in the course, in both its languages. */
@NullMarked
package motionlab.lesson.internal.search;

import org.jspecify.annotations.NullMarked;
