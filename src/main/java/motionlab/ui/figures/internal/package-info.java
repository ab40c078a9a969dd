/** What the window's panes share about figures. None of it is promised to other programs. */
@NullMarked
package motionlab.ui.figures.internal;

import org.jspecify.annotations.NullMarked;
