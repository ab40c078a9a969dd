package motionlab.labs.jump;

import static motionlab.labs.jump.JumpInks.*;
import static motionlab.labs.jump.JumpRun.CONTROLLERS;

import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import motionlab.figure.Axis;
import motionlab.figure.Ink;
import motionlab.figure.Mascot;
import motionlab.figure.Mascot.Mood;
import motionlab.figure.Pen;
import motionlab.figure.Pen.Side;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.figure.Style;
import motionlab.loop.Frames;
import motionlab.text.Numbers;
import motionlab.text.Words;

/** Three runners side by side, each in its own panel, with the ground scrolling under it and its path trailing behind. */
final class TrackView {
    private static final double RUN_SPEED = 1.4;
    private static final double TALL = 0.8;
    private static final double WIDE = 0.52;
    private static final double SQUASH_SECONDS = 0.12;
    private static final int TRAIL_POINTS = 100;

    private final JumpRun run;
    private final Words words;
    private final Frames frames;
    private final Scene scene;
    private final double lowest;

    private TrackView(JumpRun run, Words words) {
        this.run = run;
        this.words = words;
        frames = run.frames();
        scene = run.scene();
        lowest = scene.floor(frames.steps());
    }

    static Plot plot(JumpRun run, Words words) {
        TrackView view = new TrackView(run, words);
        double top = ceiling(run) + TALL;
        double span = top - view.lowest;
        Axis y = Axis.of(words.get("axis.height"), "m").range(view.lowest - 0.3 * span, top + 0.16 * span);
        return Plot.stage(words.get("figure.stage"), Axis.hidden(-span / 2, span / 2), y)
                .key(words.get("key.takeOff"), TAKE_OFF, Series.Form.DOTS)
                .key(words.get("key.landing"), LANDING, Series.Form.DOTS)
                .key(words.get("key.ray"), Style.of(RAY).width(4), Series.Form.LINE)
                .moving(view::drawScenes)
                .body(view::drawRunners)
                .narrated(view::narrate);
    }

    /** A controller's third of the view, and where in it the runner stands. */
    private record Panel(double left, double right) {
        static Panel of(Pen pen, Controller controller) {
            double third = pen.view().width() / CONTROLLERS.size();
            double left = pen.view().left() + third * CONTROLLERS.indexOf(controller);
            return new Panel(left + pen.xOf(4), left + third - pen.xOf(4));
        }

        double runner() {
            return left + 0.68 * (right - left);
        }
    }

    private void drawScenes(Pen pen, double time) {
        int step = frames.stepAt(time);
        boolean down = run.button().get(frames.frameAt(time));
        pen.note(Pen.Corner.TOP_RIGHT, words.get(down ? "stage.down" : "stage.up"), down ? Ink.TEXT : Ink.MUTED);
        for (Controller controller : CONTROLLERS) {
            Panel panel = Panel.of(pen, controller);
            drawGround(pen, panel, step);
            drawTrail(pen, panel, controller, step);
            drawCaption(pen, panel, controller, step);
        }
    }

    private void drawGround(Pen pen, Panel panel, int step) {
        // A runner falls once its heel is past the edge.
        double edge =
                Math.max(panel.left(), Math.min(panel.right(), place(panel, scene.ledgeStep() - 0.5, step) - WIDE / 2));
        Style earth = Style.area(Ink.GROUND, 1);
        pen.rectangle(panel.left(), pen.view().bottom(), edge, 0, earth);
        pen.rectangle(edge, pen.view().bottom(), panel.right(), -scene.ledgeDrop(), earth);
        double spacing = pen.xOf(44);
        double scrolled = step * frames.stepSize() * RUN_SPEED % spacing;
        for (double x = panel.left() + spacing - scrolled; x < panel.right(); x += spacing) {
            double top = x < edge ? 0 : -scene.ledgeDrop();
            pen.line(
                    x,
                    top - pen.yOf(1),
                    x - pen.xOf(4),
                    top - pen.yOf(7),
                    Style.of(Ink.MUTED).width(1.5).faded(0.5));
        }
    }

    private void drawTrail(Pen pen, Panel panel, Controller controller, int step) {
        Trace trace = run.trace(controller);
        int length = (int) Math.min(step, (panel.runner() - panel.left()) / (RUN_SPEED * frames.stepSize()));
        int points = Math.min(length, TRAIL_POINTS);
        IntUnaryOperator stepOf = i -> step - (int) ((long) length * i / Math.max(1, points));
        pen.path(
                Series.sample(points + 1, i -> place(panel, stepOf.applyAsInt(i), step)),
                Series.sample(points + 1, i -> trace.y(stepOf.applyAsInt(i))),
                Style.of(of(controller)).faded(0.55));
        // An impulse acts where the step before it ended.
        trace.landings().get(step - length, step + 1).stream()
                .limit(TRAIL_POINTS)
                .map(i -> i + step - length)
                .forEach(at -> pen.marker(place(panel, at, step), trace.y(at), LANDING));
        trace.takeOffs().get(step - length, step + 1).stream()
                .limit(TRAIL_POINTS)
                .map(i -> i + step - length)
                .forEach(at -> pen.marker(place(panel, at - 1, step), trace.y(at - 1) - pen.yOf(9), TAKE_OFF));
    }

    private void drawCaption(Pen pen, Panel panel, Controller controller, int step) {
        Trace trace = run.trace(controller);
        double bottom = pen.view().bottom();
        String jumps = pen.reveal(Integer.toString(trace.jumpsThrough(step)));
        pen.box(
                panel.left(),
                bottom,
                panel.right(),
                bottom + pen.yOf(28),
                words.get(
                        controller == Controller.NAIVE ? "stage.impulses" : "stage.caption",
                        name(controller, words),
                        jumps),
                Style.area(Ink.GROUND, 0));
        int takeOff = trace.takeOffs().previousSetBit(step);
        double head = Math.min(trace.y(step) + TALL, pen.view().top());
        if (isLocked(trace, step)) {
            pen.about("locked").label(panel.runner(), head, words.get("stage.locked"), Ink.RED, Side.ABOVE);
        } else if (takeOff > trace.landings().previousSetBit(step)) {
            if (trace.impulses(takeOff) > 1) {
                pen.about("stack")
                        .label(
                                panel.left() + pen.xOf(8),
                                scene.floor(step) + pen.yOf(6),
                                words.get("stage.stack", pen.reveal(Integer.toString(trace.impulses(takeOff)))),
                                Ink.RED,
                                Side.ABOVE);
            } else if (trace.midAirJumps().get(takeOff)) {
                boolean meant = controller == Controller.ROBUST;
                pen.label(
                        panel.runner(),
                        head,
                        words.get(meant ? "stage.coyote" : "stage.midAir"),
                        meant ? of(controller) : Ink.RED,
                        Side.ABOVE);
            }
        }
        if (trace.y(step) > pen.view().top()) {
            double tail = pen.view().top() - pen.yOf(34);
            pen.arrow(
                    panel.runner(),
                    tail,
                    panel.runner(),
                    pen.view().top() - pen.yOf(3),
                    Style.of(of(controller)).width(4));
            pen.label(
                    panel.runner(),
                    tail,
                    pen.reveal(Numbers.fixed(trace.y(step), 1) + " m"),
                    of(controller),
                    Side.BELOW);
        }
    }

    private void drawRunners(Pen pen, double time) {
        int step = frames.stepAt(time);
        for (Controller controller : CONTROLLERS) {
            Trace trace = run.trace(controller);
            double x = Panel.of(pen, controller).runner();
            double y = trace.y(step);
            int landing = trace.landings().previousSetBit(step);
            double squash = landing < 0 ? 0 : Math.max(0, 1 - (step - landing) * frames.stepSize() / SQUASH_SECONDS);
            double stretch = Math.min(1, Math.abs(trace.velocity(step)) / 10);
            boolean grounded = trace.grounded().get(frames.frameAt(time));
            pen.about("ray")
                    .line(x, y, x, y - pen.yOf(grounded ? 12 : 7), Style.of(RAY).width(grounded ? 4 : 1.5));
            Mascot.of(of(controller), WIDE, TALL)
                    .squashed(1 + 0.4 * squash - 0.2 * stretch)
                    .looking(1)
                    .feeling(
                            isLocked(trace, step)
                                    ? Mood.SAD
                                    : (trace.clearance(step) > Body.PROBE && y < 0) ? Mood.SURPRISED : Mood.HAPPY)
                    .draw(pen, x, y, controller.key());
        }
    }

    /** Where the ground that the runner crossed at some step has scrolled to by now. */
    private double place(Panel panel, double then, int now) {
        return panel.runner() + (then - now) * frames.stepSize() * RUN_SPEED;
    }

    private static boolean isLocked(Trace trace, int step) {
        return step >= trace.lockStep().orElse(Integer.MAX_VALUE);
    }

    private String narrate(double time) {
        int step = frames.stepAt(time);
        return CONTROLLERS.stream()
                .map(controller -> words.get(
                        isLocked(run.trace(controller), step) ? "stage.saysLocked" : "stage.says",
                        name(controller, words),
                        run.trace(controller).y(step)))
                .collect(Collectors.joining(" "));
    }
}
