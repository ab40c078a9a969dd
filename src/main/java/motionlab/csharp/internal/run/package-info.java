/** The interpreter: values, frames, statements, and the machine that counts what they spend. */
@NullMarked
package motionlab.csharp.internal.run;

import org.jspecify.annotations.NullMarked;
