/** The labs, one package each. */
@NullMarked
package motionlab.labs;

import org.jspecify.annotations.NullMarked;
