/** What the app's own packages share about exports. None of it is promised to other programs. */
@NullMarked
package motionlab.export.internal;

import org.jspecify.annotations.NullMarked;
