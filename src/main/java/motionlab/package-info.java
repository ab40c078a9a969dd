/** Motion Lab: how things move in a game engine. */
@NullMarked
package motionlab;

import org.jspecify.annotations.NullMarked;
