package motionlab.labs.oscillator.internal.model;

/** A weight's motion from time zero on. */
@FunctionalInterface
public interface Oscillation {
    Phase at(double time);
}
