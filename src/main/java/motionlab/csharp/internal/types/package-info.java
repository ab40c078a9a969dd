/** Types and members, whether a script declared them or a library's table did. */
@NullMarked
package motionlab.csharp.internal.types;

import org.jspecify.annotations.NullMarked;
