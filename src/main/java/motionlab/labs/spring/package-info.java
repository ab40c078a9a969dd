/** A blob that squashes and stretches, under five rules for chasing a target. */
@NullMarked
package motionlab.labs.spring;

import org.jspecify.annotations.NullMarked;
