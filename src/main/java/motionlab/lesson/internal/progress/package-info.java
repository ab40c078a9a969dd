/** A learner's progress on disk. */
@NullMarked
package motionlab.lesson.internal.progress;

import org.jspecify.annotations.NullMarked;
