/** The window. This package and those below it are the only ones that import JavaFX. */
@NullMarked
package motionlab.ui;

import org.jspecify.annotations.NullMarked;
