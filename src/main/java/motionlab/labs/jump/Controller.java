package motionlab.labs.jump;

import motionlab.setting.Choice;

/** The ways to write a jump. */
public enum Controller {
    NAIVE,
    COUNTER,
    ROBUST,
    TUNED;

    /** A fresh script for a body, before frame 0. A {@link Body} cannot run, so TUNED gives the robust script that it builds on. */
    public JumpScript start(Body body, Tuning tuning) {
        return switch (this) {
            case NAIVE -> new NaiveJump(body, tuning);
            case COUNTER -> new CounterJump(body, tuning);
            case ROBUST, TUNED -> new RobustJump(body, tuning);
        };
    }

    /** Its name in settings and results, such as "naive". */
    public String key() {
        return Choice.nameOf(this);
    }
}
