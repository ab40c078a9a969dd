package motionlab.labs.input;

import motionlab.loop.Loop;
import motionlab.setting.Settings;

/** The chances for a lone press at a random moment, read by fixedPoll or overwrite at a steady frame rate. */
record Odds(double stepsPerFrame) {
    static Odds at(Settings settings, double fps) {
        double hz = settings.number(Loop.FIXED_HZ);
        double cap = Math.max(settings.number(Loop.MAX_DELTA), 1 / hz);
        return new Odds(Math.min(settings.number(Loop.TIME_SCALE) / fps, cap) * hz);
    }

    /** The share of frames that run no step. */
    double lost() {
        return Math.max(0, 1 - stepsPerFrame);
    }

    /** The share of frames that run two or more. */
    double doubled() {
        return Math.max(0, Math.min(1, stepsPerFrame - 1));
    }
}
