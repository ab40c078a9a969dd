/** Parts of painting that are no public API. */
@NullMarked
package motionlab.paint.internal;

import org.jspecify.annotations.NullMarked;
