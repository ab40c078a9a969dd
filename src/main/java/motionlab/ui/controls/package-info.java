/** The side panel: a control for each parameter, the pinned runs and the readouts. */
@NullMarked
package motionlab.ui.controls;

import org.jspecify.annotations.NullMarked;
