/** What the kinds of file share. */
@NullMarked
package motionlab.files.internal;

import org.jspecify.annotations.NullMarked;
