/** The window's frame: its bars, its layout and its keys. */
@NullMarked
package motionlab.ui.shell;

import org.jspecify.annotations.NullMarked;
