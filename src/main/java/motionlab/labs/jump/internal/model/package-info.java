/** The tuned controller, and the levels that it runs through. */
@NullMarked
package motionlab.labs.jump.internal.model;

import org.jspecify.annotations.NullMarked;
