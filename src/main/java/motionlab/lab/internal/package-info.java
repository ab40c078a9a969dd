/** What the app's own packages share about labs. None of it is promised to other programs. */
@NullMarked
package motionlab.lab.internal;

import org.jspecify.annotations.NullMarked;
