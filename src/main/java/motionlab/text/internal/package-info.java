/** Plumbing for text that is not offered to other programs. */
@NullMarked
package motionlab.text.internal;

import org.jspecify.annotations.NullMarked;
