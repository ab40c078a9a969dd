package motionlab.labs.spring;

import java.util.List;
import motionlab.figure.Ink;
import motionlab.figure.Style;

/** One colour for each quantity of the spring lab. */
final class SpringInks {
    static final Ink VALUE = Ink.BLUE;
    static final Ink GOAL = Ink.TEAL;
    static final Ink SPEED = Ink.GREEN;
    static final Ink STIFFNESS = Ink.ORANGE;
    static final Ink DAMPING = Ink.PURPLE;
    static final Ink PEAK = Ink.GOLD;

    /** For a spring, the same constants at another rate, and the retuned ones. */
    static final List<Style> RATES = List.of(
            Style.of(VALUE),
            Style.of(Ink.RED).dashed(),
            Style.of(Ink.GREEN).dotted().width(3));

    private SpringInks() {}

    static Style of(Rule rule) {
        return switch (rule) {
            case EASE -> Style.of(Ink.MUTED).dotted();
            case SPRING -> Style.of(VALUE);
            case LOOK_AHEAD -> Style.of(Ink.GOLD).dashed();
            case EULER -> Style.of(Ink.RED).dash(Style.Dash.DASH_DOT);
            case EXACT -> Style.of(Ink.GREEN).width(1.5);
        };
    }

    static Style of(Mover mover) {
        return switch (mover) {
            case SPRING -> Style.of(VALUE).width(3);
            case SMOOTH_DAMP -> Style.of(Ink.GREEN).dashed();
            case TIMED_EASE -> Style.of(Ink.ORANGE).dash(Style.Dash.DASH_DOT);
        };
    }

    static Ink of(Regime regime) {
        return switch (regime) {
            case CREEPS -> Ink.GREEN;
            case BOUNCES -> Ink.BLUE;
            case FLIPS -> Ink.GOLD;
            case ENDLESS, EXPLODES -> Ink.RED;
        };
    }
}
