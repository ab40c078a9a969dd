/** Small parts that the window's panes share. */
@NullMarked
package motionlab.ui.kit;

import org.jspecify.annotations.NullMarked;
