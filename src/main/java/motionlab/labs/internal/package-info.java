/** What passes from one lab to another. */
@NullMarked
package motionlab.labs.internal;

import org.jspecify.annotations.NullMarked;
