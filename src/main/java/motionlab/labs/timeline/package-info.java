/** A track of clips that move an object, played through three mixers. */
@NullMarked
package motionlab.labs.timeline;

import org.jspecify.annotations.NullMarked;
