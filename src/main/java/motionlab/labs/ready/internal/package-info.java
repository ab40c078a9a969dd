/** The C# that each lesson recommends, ready to put in a game. */
@NullMarked
package motionlab.labs.ready.internal;

import org.jspecify.annotations.NullMarked;
