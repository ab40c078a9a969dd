package motionlab.labs.timing;

import static motionlab.labs.timing.TimingInks.*;

import java.util.EnumSet;
import java.util.List;
import motionlab.figure.Axis;
import motionlab.figure.Ink;
import motionlab.figure.Pen;
import motionlab.figure.Pen.Side;
import motionlab.figure.Plot;
import motionlab.figure.Style;
import motionlab.loop.Frames;
import motionlab.setting.Choice;
import motionlab.text.Numbers;
import motionlab.text.Words;

/** One frame up close: how its time is spent on steps, and its work in the engine's order. */
final class FrameView {
    private static final double BAR_TOP = 0.86;
    private static final double BAR_BOTTOM = 0.75;
    private static final double ROW = 0.148;
    private static final int MOST_STEPS_DRAWN = 40;

    /** A phase of the frame, and its place in a grid of three columns. */
    private enum Phase {
        CLOCK(0, 0, Ink.MUTED),
        INPUT(0, 1, Ink.MUTED),
        FIXED_UPDATE(1, 0, STEP),
        PHYSICS(1, 1, STEP),
        UPDATE(2, 0, FRAME),
        COROUTINES(2, 1, FRAME),
        TIMELINE(2, 2, FRAME),
        LATE_UPDATE(3, 0, FRAME),
        RENDER(3, 1, Ink.MUTED);

        private final int row;
        private final int column;
        private final Ink ink;

        Phase(int row, int column, Ink ink) {
            this.row = row;
            this.column = column;
            this.ink = ink;
        }
    }

    private final TimingRun run;
    private final Frames frames;
    private final Words words;

    private FrameView(TimingRun run, Words words) {
        this.run = run;
        this.words = words;
        frames = run.frames();
    }

    static Plot plot(TimingRun run, Words words) {
        FrameView view = new FrameView(run, words);
        return Plot.chart(words.get("figure.frame"), Axis.hidden(0, 1), Axis.hidden(0, 1))
                .still(view::drawUnchangingPhases)
                .moving(view::drawBudget)
                .moving(view::drawPhases)
                .narrated(view::narrate);
    }

    /** The accumulator as a bar: what came in above it, and how it was spent inside it. */
    private void drawBudget(Pen pen, double time) {
        int frame = run.frameAtWork(time);
        int steps = frames.stepsIn(frame);
        double total = run.carriedInto(frame) + frames.deltaTime(frame);
        double whole = Math.max(2 * frames.stepSize(), total);
        double slot = frames.stepSize() / whole;
        String sum = words.get("frame.sum", frame, ms(pen, run.carriedInto(frame)), ms(pen, frames.deltaTime(frame)));
        pen.text(0, 0.94, sum, Ink.TEXT, Side.RIGHT, 14);
        pen.rounded(0, BAR_BOTTOM, 1, BAR_TOP, 4, Style.area(Ink.GRID, 1));
        if (steps > MOST_STEPS_DRAWN) {
            pen.rounded(0, BAR_BOTTOM, steps * slot, BAR_TOP, 4, Style.area(STEP, 0.9));
        } else {
            for (int i = 0; i < steps; i++) {
                String text = slot > pen.xOf(70) ? words.amount(1000 * frames.stepSize(), "ms") : "";
                pen.box(i * slot, BAR_BOTTOM, (i + 1) * slot - pen.xOf(1.5), BAR_TOP, text, Style.area(STEP, 0.9));
            }
        }
        pen.about("alpha").rounded(steps * slot, BAR_BOTTOM, total / whole, BAR_TOP, 4, Style.area(LEFT_OVER, 0.55));
        if (steps == 0) {
            pen.line(slot, BAR_BOTTOM, slot, BAR_TOP, Style.of(STEP));
        }
        String rest = words.get(
                "frame.rest", ms(pen, run.leftOver(frame)), pen.reveal(Numbers.fixed(frames.alpha(frame), 2)));
        pen.text(1, 0.68, rest, LEFT_OVER, Side.LEFT, 14);
    }

    private void drawPhases(Pen pen, double time) {
        int frame = run.frameAtWork(time);
        int steps = frames.stepsIn(frame);
        boolean inStep = frames.isInStep(time);
        Style skipped = Style.guide(Ink.MUTED);
        drawPhase(pen, Phase.FIXED_UPDATE, steps == 0 ? skipped : style(Phase.FIXED_UPDATE, inStep));
        drawPhase(pen, Phase.PHYSICS, steps == 0 ? skipped : style(Phase.PHYSICS, false));
        drawPhase(pen, Phase.UPDATE, style(Phase.UPDATE, !inStep));
        Pace pace = Pace.of(frames, frame);
        String repeats = pace == Pace.NONE ? words.get("frame.skipped") : "× " + steps;
        double middle = top(Phase.PHYSICS) - ROW / 2 + pen.yOf(2.5);
        pen.text(
                2 / 3.0 + pen.xOf(4), middle, pen.reveal(repeats), mark(pace, 1).ink(), Side.RIGHT, 16);
    }

    private void drawUnchangingPhases(Pen pen) {
        for (Phase phase : EnumSet.complementOf(EnumSet.of(Phase.FIXED_UPDATE, Phase.PHYSICS, Phase.UPDATE))) {
            drawPhase(pen, phase, style(phase, false));
        }
    }

    private void drawPhase(Pen pen, Phase phase, Style style) {
        double left = phase.column / 3.0 + pen.xOf(1);
        String name = Choice.nameOf(phase);
        String text = (List.of(Phase.values()).indexOf(phase) + 1) + ". " + words.get("phase." + name);
        pen.about(name).box(left, top(phase) - ROW + pen.yOf(5), left + 1 / 3.0 - pen.xOf(6), top(phase), text, style);
    }

    private static Style style(Phase phase, boolean running) {
        return Style.of(phase.ink).width(1.25).filled(running ? 0.95 : 0.14);
    }

    private static double top(Phase phase) {
        return (4 - phase.row) * ROW;
    }

    private static String ms(Pen pen, double seconds) {
        return pen.reveal(Numbers.fixed(1000 * seconds, 1));
    }

    private String narrate(double time) {
        int frame = run.frameAtWork(time);
        return words.get("frame.said", frame, frames.stepsIn(frame), 1000 * run.leftOver(frame));
    }
}
