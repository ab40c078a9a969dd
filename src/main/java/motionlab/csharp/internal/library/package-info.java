/** The part of .NET's class library that scripts can use. */
@NullMarked
package motionlab.csharp.internal.library;

import org.jspecify.annotations.NullMarked;
