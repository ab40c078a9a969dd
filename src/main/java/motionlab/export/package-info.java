/** Pictures and tables written for use elsewhere. */
@NullMarked
package motionlab.export;

import org.jspecify.annotations.NullMarked;
