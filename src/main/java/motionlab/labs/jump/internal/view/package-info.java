/** The tuned controller's stage and charts. */
@NullMarked
package motionlab.labs.jump.internal.view;

import org.jspecify.annotations.NullMarked;
