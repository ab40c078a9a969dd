/** The window's work with files that is no part of its public classes. */
@NullMarked
package motionlab.ui.files.internal;

import org.jspecify.annotations.NullMarked;
