package motionlab.labs.projectile;

import static motionlab.labs.projectile.ProjectileLab.BODY;
import static motionlab.labs.projectile.ProjectileLab.PULL;
import static motionlab.labs.projectile.ProjectileLab.SIDEWAYS;
import static motionlab.labs.projectile.ProjectileLab.TIME;
import static motionlab.labs.projectile.ProjectileLab.UPWARD;
import static motionlab.labs.projectile.ProjectileParameters.SHOW_BODY;
import static motionlab.labs.projectile.ProjectileParameters.SHOW_DROP;

import motionlab.figure.Mascot;
import motionlab.figure.Pen;
import motionlab.figure.Pen.Side;
import motionlab.figure.Style;
import motionlab.figure.Style.Shape;
import motionlab.setting.Vec3;
import motionlab.text.Numbers;

/** What moves in the side view: the flyer, the rigid body, and the parts of the motion. */
final class FlightView {
    static final double FLYER_POINTS = 30;
    private final ProjectileRun run;
    private final Plane plane;
    private final Arc arc;
    private final double fastest;

    FlightView(ProjectileRun run, Plane plane) {
        this.run = run;
        this.plane = plane;
        arc = run.arc();
        fastest = Math.max(
                arc.velocity(0).length(), arc.velocity(arc.flightTime()).length());
    }

    /** Metres of arrow for each metre a second. */
    double arrowScale(Pen pen) {
        return Math.max(pen.xOf(60), Math.min(pen.xOf(150), 0.36 * pen.view().height())) / Math.max(fastest, 10);
    }

    void drawObjects(Pen pen, double time) {
        if (run.settings().get(SHOW_BODY)) {
            Vec3 body = run.body().position(Math.min(run.frames().stepAt(time), run.lastBodyStep()));
            pen.marker(plane.across(body), body.y(), Style.of(BODY).marker(Shape.SQUARE, 14));
        }
        int frame = run.frames().frameAt(time);
        Vec3 at = run.position(frame);
        boolean falling = !run.hasArrived(frame) && run.velocity(frame).y() < 0;
        drawFlyer(
                pen,
                plane.across(at),
                at.y(),
                run.hasArrived(frame) ? 0 : plane.forward(),
                falling ? Mascot.Mood.SURPRISED : Mascot.Mood.HAPPY);
    }

    /** Centred on the point that the equations move. */
    static void drawFlyer(Pen pen, double x, double y, double gaze, Mascot.Mood mood) {
        Mascot.of(TIME, pen.xOf(FLYER_POINTS), pen.yOf(FLYER_POINTS))
                .looking(gaze)
                .feeling(mood)
                .draw(pen, x, y - pen.yOf(FLYER_POINTS / 2));
    }

    void drawMoment(Pen pen, double time) {
        int frame = run.frames().frameAt(time);
        Vec3 at = run.position(frame);
        double x = plane.across(at);
        if (pen.isHighlighted("split")) {
            drawShadows(pen, x, at.y());
        }
        if (run.settings().get(SHOW_DROP)) {
            drawDrop(pen, x, at.y(), Math.min(run.t(frame), arc.flightTime()));
        } else if (!run.hasArrived(frame) && !pen.isHighlighted("rigidbodyError")) {
            drawVelocity(pen, x, at.y(), run.velocity(frame));
        }
    }

    private void drawVelocity(Pen pen, double x, double y, Vec3 velocity) {
        double sideways = plane.across(velocity);
        double right = x + sideways * arrowScale(pen);
        double up = y + velocity.y() * arrowScale(pen);
        pen.about("groundSpeed").arrow(x, y, right, y, Style.of(SIDEWAYS).width(3));
        pen.arrow(x, y, x, up, Style.of(UPWARD).width(3));
        pen.keepClear(x - pen.xOf(3), y, x + pen.xOf(3), up);
        pen.about("groundSpeed")
                .value(
                        right,
                        y,
                        "u",
                        Numbers.fixed(sideways, 1) + " m/s",
                        SIDEWAYS,
                        sideways < 0 ? Side.LEFT : Side.RIGHT);
        // Behind the arrow's tip, because the arc runs on ahead of it.
        pen.value(x, up, "v", Numbers.fixed(velocity.y(), 1) + " m/s", UPWARD, sideways < 0 ? Side.RIGHT : Side.LEFT);
    }

    /** The two halves of the motion, as shadows on the floor and on a wall. */
    private void drawShadows(Pen pen, double x, double y) {
        double beyondLabel = plane.across(arc.start()) - plane.forward() * pen.xOf(115);
        double wall =
                Math.max(pen.view().left() + pen.xOf(8), Math.min(pen.view().right() - pen.xOf(8), beyondLabel));
        double floor = Math.min(arc.start().y(), arc.end().y());
        pen.line(wall, floor, wall, arc.apexHeight(), Style.of(UPWARD).width(1).faded(0.5));
        for (int i = 0; i <= 10; i++) {
            Vec3 then = arc.position(arc.flightTime() * i / 10);
            pen.marker(plane.across(then), floor, Style.of(SIDEWAYS).marker(Shape.RING, 8));
            pen.marker(wall, then.y(), Style.of(UPWARD).marker(Shape.RING, 8));
        }
        pen.line(x, y, x, floor, Style.guide(SIDEWAYS));
        pen.line(x, y, wall, y, Style.guide(UPWARD));
        pen.about("split").marker(x, floor, Style.of(SIDEWAYS).marker(Shape.SQUARE, 12));
        pen.about("split").marker(wall, y, Style.of(UPWARD).marker(Shape.TRIANGLE, 13));
    }

    /** The height as its two terms: the straight line v₀t, and the fall ½gt² from it. */
    private void drawDrop(Pen pen, double x, double y, double t) {
        double straight = arc.start().y() + arc.v0() * t;
        pen.line(
                plane.across(arc.start()),
                arc.start().y(),
                x,
                straight,
                Style.of(UPWARD).dashed());
        pen.marker(x, straight, Style.of(UPWARD).marker(Shape.RING, 14));
        pen.about("drop")
                .arrow(
                        x,
                        straight,
                        x,
                        Math.min(Math.max(straight, y), y + pen.yOf(FLYER_POINTS / 2)),
                        Style.of(PULL).width(3));
        pen.value(x, straight, "v₀t", Numbers.fixed(arc.v0() * t, 1) + " m", UPWARD, Side.LEFT);
        pen.value(x, (straight + y) / 2, "½gt²", Numbers.fixed(y - straight, 1) + " m", PULL, Side.RIGHT);
    }
}
