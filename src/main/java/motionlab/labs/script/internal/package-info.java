/** The lab that runs the user's own Unity C#. */
@NullMarked
package motionlab.labs.script.internal;

import org.jspecify.annotations.NullMarked;
