/** State that the window's panes share. None of it is promised to other programs. */
@NullMarked
package motionlab.ui.state.internal;

import org.jspecify.annotations.NullMarked;
