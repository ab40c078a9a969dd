/** What the window shows, apart from how. Everything here is used on the JavaFX thread only. */
@NullMarked
package motionlab.ui.state;

import org.jspecify.annotations.NullMarked;
