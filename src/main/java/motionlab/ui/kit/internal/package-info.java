/** Parts that the panes share. None of it is promised to other programs. */
@NullMarked
package motionlab.ui.kit.internal;

import org.jspecify.annotations.NullMarked;
