/** The script lab's figures. */
@NullMarked
package motionlab.labs.script.internal.view;

import org.jspecify.annotations.NullMarked;
