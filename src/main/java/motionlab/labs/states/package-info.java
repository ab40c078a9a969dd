/** A one-button game on a state machine, built from the other labs' models. */
@NullMarked
package motionlab.labs.states;

import org.jspecify.annotations.NullMarked;
