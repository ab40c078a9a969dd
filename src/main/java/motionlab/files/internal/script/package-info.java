/** Reads the C# that users bring. */
@NullMarked
package motionlab.files.internal.script;

import org.jspecify.annotations.NullMarked;
