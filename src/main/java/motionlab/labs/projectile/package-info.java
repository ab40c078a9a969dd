/** The arc that lands on its target. */
@NullMarked
package motionlab.labs.projectile;

import org.jspecify.annotations.NullMarked;
