package motionlab.labs.spring;

import static motionlab.labs.spring.SpringParameters.*;

import motionlab.setting.Settings;

/** The five rules. Each has two constants: pull and decay, or ω and ζ. */
enum Rule {
    EASE,
    SPRING,
    LOOK_AHEAD,
    EULER,
    EXACT;

    /** Whether its constants and its velocity are per step, and not per second. */
    boolean isPerStep() {
        return this != EULER && this != EXACT;
    }

    double stiffness(Settings settings) {
        return isPerStep() ? settings.number(PULL) : Form.stated(settings).omega();
    }

    double damping(Settings settings) {
        return isPerStep() ? settings.number(DECAY) : Form.stated(settings).zeta();
    }

    Spring spring(Settings settings, double rate) {
        return spring(stiffness(settings), damping(settings), rate);
    }

    Spring spring(double stiffness, double damping, double rate) {
        return switch (this) {
            case EASE -> new Spring.Ease(stiffness);
            case SPRING -> new Spring.PerStep(stiffness, damping);
            case LOOK_AHEAD -> new Spring.LookAhead(stiffness, damping);
            case EULER -> new Spring.Euler(stiffness, damping, 1 / rate);
            case EXACT -> new Spring.Exact(stiffness, damping, 1 / rate);
        };
    }
}
