package motionlab.labs.projectile;

import static motionlab.labs.projectile.ProjectileLab.*;
import static motionlab.labs.projectile.ProjectileParameters.*;

import java.util.List;
import motionlab.figure.Axis;
import motionlab.figure.Gesture;
import motionlab.figure.Ink;
import motionlab.figure.Mascot;
import motionlab.figure.Pen;
import motionlab.figure.Pen.Side;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.figure.Style;
import motionlab.figure.Style.Shape;
import motionlab.setting.Edit;
import motionlab.setting.Parameter;
import motionlab.setting.Position;
import motionlab.setting.Settings;
import motionlab.setting.Vec3;
import motionlab.text.Words;

/** The flight seen from the side, in the upright plane through its start and its target. */
final class SideView {
    private static final Style FRAME_DOT = Style.of(Ink.TEXT).marker(Shape.CIRCLE, 4);
    private static final double FEET_POINTS = FlightView.FLYER_POINTS / 2;
    private final ProjectileRun run;
    private final Words words;
    private final Settings settings;
    private final Arc arc;
    private final Vec3 start;
    private final Vec3 end;
    private final Plane plane;
    private final double forward;
    private final FlightView flight;

    private SideView(ProjectileRun run, Words words) {
        this.run = run;
        this.words = words;
        settings = run.settings();
        arc = run.arc();
        start = settings.get(START);
        end = settings.get(END);
        plane = Plane.through(start, end);
        forward = plane.forward();
        flight = new FlightView(run, plane);
    }

    static Plot plot(ProjectileRun run, Words words) {
        return new SideView(run, words).plot();
    }

    private Plot plot() {
        double straight = start.y() + (settings.get(SHOW_DROP) ? arc.v0() * arc.flightTime() : 0);
        double top = Math.max(straight, Math.max(arc.apexHeight(), end.y()));
        double size = Math.max(1, Math.max(end.minus(start).withY(0).length(), top - Math.min(start.y(), end.y())));
        double left = Math.min(across(start), across(end));
        double right = Math.max(across(start), across(end));
        Axis x = Axis.of(words.get(plane.rightward().z() == 0 ? "axis.x" : "axis.along"), "m")
                .including(left - 0.2 * size, right + 0.2 * size);
        Axis y = Axis.of(words.get("axis.y"), "m")
                .including(Math.min(start.y(), end.y()) - 0.07 * size, top + 0.05 * size);
        boolean walled = settings.get(WALL_AT).isPresent();
        Plot plot = Plot.stage(words.get("figure.stage"), x, walled ? y.including(settings.number(WALL_HEIGHT)) : y)
                .behind(this::drawScenery)
                .still(this::drawEnds)
                .narrated(this::narrate);
        if (!run.isReachable()) {
            return plot.still(this::drawReach)
                    .still(pen ->
                            FlightView.drawFlyer(pen, across(start), start.y(), plane.forward(), Mascot.Mood.SAD));
        }
        addPaths(plot);
        return plot.still(this::drawSolution).moving(flight::drawMoment).body(flight::drawObjects);
    }

    private void addPaths(Plot plot) {
        double[] ts = Series.sample(121, i -> arc.flightTime() * i / 120);
        plot.add(Series.line(
                        words.get("key.arc"),
                        Style.of(Ink.MUTED).width(1.5),
                        Series.sample(ts.length, i -> across(arc.position(ts[i]))),
                        Series.sample(ts.length, i -> arc.height(ts[i])))
                .about("arc"));
        int frames = run.lastFrame() + 1;
        plot.add(Series.dots(
                        words.get("key.frames"),
                        FRAME_DOT.marker(Shape.CIRCLE, frames <= 50 ? 7 : 3.5),
                        Series.sample(frames, frame -> across(run.position(frame))),
                        Series.sample(frames, frame -> run.position(frame).y()))
                .about("frames"));
        if (settings.get(SHOW_BODY)) {
            int steps = run.lastBodyStep() + 1;
            plot.add(Series.line(
                            words.get("key.body"),
                            Style.of(BODY).dashed(),
                            Series.sample(steps, step -> across(run.body().position(step))),
                            Series.sample(
                                    steps, step -> run.body().position(step).y()))
                    .about("rigidbodyError"));
        }
    }

    private void drawScenery(Pen pen) {
        double floor = Math.min(start.y(), end.y()) - pen.yOf(FEET_POINTS);
        Style ground = Style.area(Ink.GROUND, 0.55);
        pen.rectangle(pen.view().left(), pen.view().bottom(), pen.view().right(), floor, ground);
        for (Vec3 foot : List.of(start, end)) {
            double x = across(foot);
            double top = foot.y() - pen.yOf(FEET_POINTS);
            pen.rectangle(x - pen.xOf(9), floor, x + pen.xOf(9), top, ground);
            pen.rounded(x - pen.xOf(22), top - pen.yOf(5), x + pen.xOf(22), top, 2.5, Style.area(Ink.MUTED, 0.8));
        }
        settings.get(WALL_AT).ifPresent(at -> {
            double x = across(start) + forward * at.value();
            double top = settings.number(WALL_HEIGHT);
            boolean hit = run.heightAtWall() < top;
            pen.about("wallClearance")
                    .rectangle(
                            x - pen.xOf(5),
                            Math.min(floor, top),
                            x + pen.xOf(5),
                            top,
                            Style.area(hit ? Ink.RED : Ink.MUTED, 0.7));
            pen.keepClear(x - pen.xOf(5), Math.min(floor, top), x + pen.xOf(5), top);
            pen.label(
                    x,
                    Math.min(top, floor + pen.yOf(30)),
                    words.get(hit ? "stage.wallHit" : "stage.wall"),
                    hit ? Ink.RED : Ink.MUTED,
                    Side.RIGHT);
        });
    }

    private void drawEnds(Pen pen) {
        pen.about("end")
                .marker(across(end), end.y(), Style.of(TARGET).width(2.5).marker(Shape.RING, 15));
        pen.marker(across(start), start.y(), Style.of(Ink.MUTED).marker(Shape.CIRCLE, 7));
        pen.handle(across(start), start.y(), Ink.MUTED, drag -> moved(drag, START));
        pen.handle(across(end), end.y(), TARGET, drag -> moved(drag, END));
        pen.label(across(start), start.y() - pen.yOf(FEET_POINTS - 2), words.get("stage.start"), Ink.MUTED, Side.BELOW);
        // Above a low target, the name would lie across the mark of Δy.
        boolean low = end.y() < start.y();
        pen.label(
                across(end) + (low ? 0 : forward * pen.xOf(26)),
                end.y() + pen.yOf(low ? 2 - FEET_POINTS : 5),
                words.get("stage.target"),
                TARGET,
                low ? Side.BELOW : Side.ABOVE);
        double gravity = settings.number(GRAVITY);
        // The split motion's shadow needs the corner.
        double x = pen.isHighlighted("split")
                ? across(start) - pen.xOf(70)
                : pen.view().left() + pen.xOf(18);
        double y = pen.view().top() - pen.yOf(26);
        double half = Math.signum(gravity) * pen.yOf(Math.min(20, 7 + Math.abs(gravity)));
        pen.about("gravity").arrow(x, y - half, x, y + half, Style.of(PULL).width(3));
        pen.about("gravity").value(x, y + pen.yOf(8), "g", words.amount(gravity, "m/s²"), PULL, Side.RIGHT);
    }

    private Edit moved(Gesture drag, Parameter<Vec3> point) {
        Vec3 from = settings.get(point);
        return Edit.to(drag.settings()
                .with(
                        point,
                        Position.tidy(
                                from.plus(plane.rightward().times(drag.dx())).withY(from.y() + drag.dy()))));
    }

    private void drawSolution(Pen pen) {
        double x0 = across(start);
        double x1 = across(end);
        double tip = start.y() + arc.v0() * flight.arrowScale(pen);
        pen.about("v0").arrow(x0, start.y(), x0, tip, Style.of(UPWARD).width(3.5));
        pen.about("v0")
                .value(x0, tip, "v₀", words.amount(arc.v0(), "m/s"), UPWARD, forward > 0 ? Side.LEFT : Side.RIGHT);

        double side = x1 + forward * pen.xOf(32);
        if (arc.deltaY() != 0) {
            pen.line(x0, start.y(), side, start.y(), Style.guide(TARGET));
            pen.about("deltaY").dimension(side, start.y(), side, end.y(), Style.of(TARGET));
        }
        Side beside = forward > 0 ? Side.RIGHT : Side.LEFT;
        pen.about("deltaY")
                .value(side, (start.y() + end.y()) / 2, "Δy", words.amount(arc.deltaY(), "m"), TARGET, beside);

        double low = Math.min(start.y(), end.y()) - pen.yOf(FEET_POINTS + 7);
        pen.about("flightTime")
                .dimension(x0 + forward * pen.xOf(28), low, x1 - forward * pen.xOf(28), low, Style.of(TIME));
        pen.about("flightTime")
                .value((x0 + x1) / 2, low + pen.yOf(5), "T", words.amount(arc.flightTime(), "s"), TIME, Side.BELOW);

        if (!settings.get(SHOW_DROP)) {
            drawApex(pen);
        }
        drawMisses(pen);
    }

    private void drawApex(Pen pen) {
        Vec3 apex = arc.position(arc.apexTime());
        pen.about("apexHeight").marker(across(apex), apex.y(), Style.of(APEX).marker(Shape.DIAMOND, 10));
        pen.about("apexHeight")
                .value(
                        across(apex),
                        apex.y() + pen.yOf(FEET_POINTS - 6),
                        words.get("stage.apex"),
                        words.amount(apex.y(), "m"),
                        APEX,
                        Side.ABOVE);
    }

    /** Where the formula alone would leave the object, and where the rigid body ends. */
    private void drawMisses(Pen pen) {
        double unsnapped = arc.height(run.t(run.lastFrame()));
        if (run.hasArrived(run.lastFrame())
                && Math.abs(unsnapped - end.y()) > pen.yOf(pen.isHighlighted("snapError") ? 0.01 : 8)) {
            pen.about("snapError")
                    .marker(
                            across(end),
                            unsnapped,
                            Style.of(Ink.TEXT).width(1.5).marker(Shape.RING, 10));
            pen.about("snapError").arrow(across(end), unsnapped, across(end), end.y(), Style.of(Ink.TEXT));
            pen.about("snapError")
                    .value(
                            across(end),
                            unsnapped,
                            words.get("stage.snap"),
                            words.amount(Math.abs(unsnapped - end.y()), "m"),
                            Ink.TEXT,
                            Side.LEFT);
        }
        if (settings.get(SHOW_BODY)) {
            Vec3 last = run.body().position(run.lastBodyStep());
            pen.marker(across(last), last.y(), Style.of(BODY).marker(Shape.CROSS, 10));
            Vec3 due = arc.position(run.lastBodyStep() * run.frames().stepSize());
            pen.about("missDistance")
                    .line(
                            across(last),
                            last.y(),
                            across(due),
                            due.y(),
                            Style.of(BODY).dotted());
            pen.about("missDistance", "rigidbodyError")
                    .value(
                            across(last),
                            last.y(),
                            words.get("stage.error"),
                            words.amount(run.bodyMiss(run.lastBodyStep()), "m"),
                            BODY,
                            Side.LEFT);
        }
    }

    /** Every point that the launch speed can reach lies under one parabola. */
    private void drawReach(Pen pen) {
        boolean bySpeed = settings.get(SOLVE_FOR) == Given.LAUNCH_SPEED;
        pen.note(Pen.Corner.BOTTOM_RIGHT, words.get(bySpeed ? "stage.outOfReach" : "stage.noApex"), Ink.RED);
        double squared = Math.pow(settings.number(LAUNCH_SPEED), 2);
        double pull = -settings.number(GRAVITY);
        if (bySpeed && squared > 0 && pull != 0) {
            double[] xs = Series.sample(121, i -> pen.view().left() + pen.view().width() * i / 120);
            double top = start.y() + squared / (2 * pull);
            pen.path(
                    xs,
                    Series.sample(xs.length, i -> top - pull * Math.pow(xs[i] - across(start), 2) / (2 * squared)),
                    Style.of(Ink.RED).dashed());
            pen.label(across(start), top, words.get("stage.reach"), Ink.RED, Side.ABOVE);
        } else if (!bySpeed) {
            pen.horizontal(settings.number(APEX_HEIGHT), Style.guide(APEX));
        }
    }

    private String narrate(double time) {
        int frame = run.frames().frameAt(time);
        Vec3 at = run.position(frame);
        return words.get(
                !run.isReachable() ? "stage.unsolved" : run.hasArrived(frame) ? "stage.arrived" : "stage.flying",
                across(at),
                at.y());
    }

    private double across(Vec3 point) {
        return plane.across(point);
    }
}
