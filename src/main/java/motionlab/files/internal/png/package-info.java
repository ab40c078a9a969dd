/** PNG pictures that carry texts. */
@NullMarked
package motionlab.files.internal.png;

import org.jspecify.annotations.NullMarked;
