/** The script lab's settings, and its runs at several display rates. */
@NullMarked
package motionlab.labs.script.internal.model;

import org.jspecify.annotations.NullMarked;
