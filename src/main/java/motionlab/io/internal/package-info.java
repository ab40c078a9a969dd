/** Reading the files that users bring: bytes, text and tables. */
@NullMarked
package motionlab.io.internal;

import org.jspecify.annotations.NullMarked;
