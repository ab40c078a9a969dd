package motionlab.labs.jump;

import motionlab.figure.Ink;
import motionlab.figure.Style;
import motionlab.figure.Style.Shape;
import motionlab.labs.jump.internal.view.FeelInks;
import motionlab.text.Words;

/** The colours and marks that the jump figures share. */
final class JumpInks {
    static final Ink FRAME = Ink.BLUE;
    static final Ink STEP = Ink.ORANGE;
    static final Ink RAY = Ink.TEAL;
    static final Style TAKE_OFF = Style.of(Ink.TEXT).marker(Shape.TRIANGLE, 10);
    static final Style LANDING = Style.of(Ink.MUTED).width(2).marker(Shape.RING, 9);

    private JumpInks() {}

    static Ink of(Controller controller) {
        return switch (controller) {
            case NAIVE -> Ink.GOLD;
            case COUNTER -> Ink.PURPLE;
            case ROBUST -> Ink.GREEN;
            case TUNED -> FeelInks.RUNNER;
        };
    }

    static Style line(Controller controller) {
        Style style = Style.of(of(controller));
        return switch (controller) {
            case NAIVE -> style.dotted();
            case COUNTER, TUNED -> style.width(3);
            case ROBUST -> style.dashed();
        };
    }

    static String name(Controller controller, Words words) {
        return JumpParameters.CONTROLLER.optionLabel(words, controller.key());
    }

    /** The height that a figure makes room for: that of a stack of impulses, up to this many ordinary jumps. */
    static double ceiling(JumpRun run, double ordinaryJumps) {
        double ordinary = Math.max(
                0.5,
                Math.max(
                        run.trace(Controller.ROBUST).peakHeight(),
                        run.trace(Controller.COUNTER).peakHeight()));
        return Math.max(ordinary, Math.min(run.trace(Controller.NAIVE).peakHeight(), ordinaryJumps * ordinary));
    }
}
