/** What the app's own packages share about settings. None of it is promised to other programs. */
@NullMarked
package motionlab.setting.internal;

import org.jspecify.annotations.NullMarked;
