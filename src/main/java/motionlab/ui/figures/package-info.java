/** Figures on screen: painting them, and working them with pointer and keys. */
@NullMarked
package motionlab.ui.figures;

import org.jspecify.annotations.NullMarked;
