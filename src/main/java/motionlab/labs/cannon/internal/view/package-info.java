/** The figures of the cannon lab. */
@NullMarked
package motionlab.labs.cannon.internal.view;

import org.jspecify.annotations.NullMarked;
