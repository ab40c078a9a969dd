/** What the app's own packages share about figures. None of it is promised to other programs. */
@NullMarked
package motionlab.figure.internal;

import org.jspecify.annotations.NullMarked;
