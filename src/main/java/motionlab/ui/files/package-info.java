/** Opening, saving and exporting from the window. */
@NullMarked
package motionlab.ui.files;

import org.jspecify.annotations.NullMarked;
