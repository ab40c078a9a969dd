package motionlab.labs.tunnelling;

import static motionlab.labs.tunnelling.TunnellingLab.*;
import static motionlab.labs.tunnelling.TunnellingParameters.*;

import java.util.List;
import motionlab.figure.Axis;
import motionlab.figure.Gesture;
import motionlab.figure.Ink;
import motionlab.figure.Pen;
import motionlab.figure.Pen.Corner;
import motionlab.figure.Pen.Side;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.figure.Style;
import motionlab.figure.Style.Shape;
import motionlab.figure.View;
import motionlab.setting.Choice;
import motionlab.setting.Edit;
import motionlab.setting.Parameter;
import motionlab.setting.Ratio;
import motionlab.text.Words;

/** The shooting range: whole, close to the wall, and under a volley. Lanes share out the height that is in view. */
final class RangeView {
    private static final int MOST_PRINTS = 120;
    private static final int MOST_BRICKS = 60;

    private final TunnellingRun run;
    private final Words words;
    private final Shot shot;
    private final double radius;
    private final double face;
    private final double thickness;

    private RangeView(TunnellingRun run, Words words) {
        this.run = run;
        this.words = words;
        shot = run.shot();
        radius = run.settings().number(RADIUS);
        face = run.settings().number(WALL_AT);
        thickness = run.settings().number(WALL_THICKNESS);
    }

    static Plot stage(TunnellingRun run, Words words) {
        RangeView view = new RangeView(run, words);
        List<Shot> shots = run.rivals();
        double far = Math.max(0.1, view.shot.near() + view.shot.zone());
        double right = Math.max(1.3 * far, far + 1.2 * view.shot.stride());
        return view.range("figure.stage", -0.06 * right, right, 7)
                .key(words.get("key.print"), Style.of(Ink.MUTED).width(1.5).marker(Shape.RING, 10), Series.Form.DOTS)
                .still(pen -> view.drawLanes(pen, shots))
                .body((pen, time) -> view.drawShots(pen, shots, time, true))
                .moving((pen, time) -> view.drawVerdicts(pen, shots, time))
                .narrated(view::narrate);
    }

    static Plot closeUp(TunnellingRun run, Words words) {
        RangeView view = new RangeView(run, words);
        return view.nearWall("figure.closeUp", 3)
                .still(view::drawMeasures)
                .body((pen, time) -> view.drawShots(pen, List.of(view.shot), time, true))
                .narrated(view::narrate);
    }

    static Plot volley(TunnellingRun run, Words words) {
        RangeView view = new RangeView(run, words);
        List<Shot> shots = run.volley();
        long misses =
                shots.stream().filter(each -> !each.hits() && each.stride() > 0).count();
        return view.nearWall("figure.volley", 0)
                .moving((pen, time) -> view.drawShots(pen, shots, time, false))
                .moving((pen, time) -> {
                    if (run.stepAt(view.shot, time) > view.shot.arrivalStep()) {
                        String count = pen.reveal(Long.toString(misses));
                        pen.about("missChance")
                                .note(
                                        Corner.TOP_LEFT,
                                        words.get("volley.misses", count, shots.size()),
                                        misses > 0 ? MISS : HIT);
                    }
                })
                .narrated(time -> words.get("volley.misses", misses, shots.size()));
    }

    private Plot nearWall(String title, double radiiTall) {
        double margin = Math.max(0.01, Math.max(1.15 * shot.stride(), 0.6 * shot.zone()));
        return range(title, shot.near() - margin, shot.near() + shot.zone() + margin, radiiTall);
    }

    private Plot range(String title, double left, double right, double radiiTall) {
        Axis x = Axis.of(words.get("axis.position"), "m").range(left, right);
        return Plot.stage(words.get(title), x, Axis.hidden(0, Math.max(radiiTall * radius, (right - left) / 50)))
                .key(words.get("key.zone"), Style.area(ZONE, 0.3), Series.Form.SPANS)
                .behind(this::drawWall);
    }

    /** The height of a lane's line of fire. */
    private static double height(Pen pen, int lane, int lanes) {
        return pen.view().top()
                - (lane + (isRoomy(pen, lanes) ? 0.62 : 0.72)) * pen.view().height() / lanes;
    }

    /** Whether lanes have room for cannons and arcs beneath their names. */
    private static boolean isRoomy(Pen pen, int lanes) {
        return pen.view().height() / lanes > pen.yOf(72);
    }

    private void drawWall(Pen pen) {
        View view = pen.view();
        double back = face + Math.max(thickness, pen.xOf(1.5));
        pen.about("zone")
                .rectangle(shot.near(), view.bottom(), shot.near() + shot.zone(), view.top(), Style.area(ZONE, 0.22));
        pen.rectangle(face, view.bottom(), back, view.top(), Style.area(Ink.MUTED, 0.6));
        double course = Math.max(pen.yOf(14), view.height() / MOST_BRICKS);
        Style mortar = Style.of(Ink.PAPER).width(1).faded(0.8);
        for (int row = 0; row * course < view.height() && row <= MOST_BRICKS; row++) {
            double y = view.bottom() + row * course;
            double joint = face + thickness * (row % 2 == 0 ? 0.35 : 0.65);
            pen.line(face, y, back, y, mortar);
            pen.line(joint, y, joint, y + course, mortar);
        }
    }

    private void drawLanes(Pen pen, List<Shot> shots) {
        for (int lane = 0; lane < shots.size(); lane++) {
            Shot each = shots.get(lane);
            double y = height(pen, lane, shots.size());
            double top = pen.view().top() - lane * pen.view().height() / shots.size();
            if (lane > 0) {
                pen.horizontal(top, Style.of(Ink.GROUND).width(1.5));
            }
            if (isRoomy(pen, shots.size())) {
                drawCannon(pen, y);
            }
            String name =
                    words.get("lane", DETECTION.optionLabel(words, Choice.nameOf(each.detection())), 1 / each.hz());
            pen.text(pen.view().left() + pen.xOf(4), top - pen.yOf(2) - pen.yOf(10), name, Ink.TEXT, Side.RIGHT, 14);
        }
        pen.grip(
                face - pen.xOf(8),
                pen.view().bottom(),
                face + thickness + pen.xOf(8),
                pen.view().top(),
                drag -> dragged(drag, WALL_AT, face + drag.dx()));
        if (isRoomy(pen, shots.size())) {
            pen.handle(
                    shot.stride(),
                    height(pen, 0, shots.size()),
                    STRIDE,
                    drag -> dragged(drag, SPEED, (shot.stride() + drag.dx()) * shot.hz()));
        }
    }

    private void drawCannon(Pen pen, double y) {
        double bore = Math.max(pen.yOf(8), radius + pen.yOf(2));
        pen.rounded(-pen.xOf(34), y - bore, 0, y + bore, 8, Style.area(Ink.MUTED, 1));
        pen.rounded(-pen.xOf(6), y - bore - pen.yOf(2), 0, y + bore + pen.yOf(2), 2, Style.area(Ink.TEXT, 1));
        pen.marker(-pen.xOf(22), y - bore, Style.of(Ink.TEXT).marker(Shape.CIRCLE, 19));
        pen.marker(-pen.xOf(22), y - bore, Style.of(Ink.PAPER).marker(Shape.CIRCLE, 6));
    }

    private void drawMeasures(Pen pen) {
        double y = height(pen, 0, 1);
        double above = Math.min(y + radius + pen.yOf(34), pen.view().top() - pen.yOf(30));
        double below = Math.max(y - radius - pen.yOf(14), pen.view().bottom() + pen.yOf(32));
        double from = (Math.max(1, shot.arrivalStep()) - 1) * shot.stride();
        if (shot.stride() > 0) {
            pen.about("stride").dimension(from, above, from + shot.stride(), above, Style.of(STRIDE));
            pen.about("stride")
                    .value(
                            from + shot.stride() / 2,
                            above,
                            "v·h",
                            words.amount(shot.stride(), "m"),
                            STRIDE,
                            Side.ABOVE);
        }
        pen.about("zone").dimension(shot.near(), below, shot.near() + shot.zone(), below, Style.of(ZONE));
        pen.about("zone")
                .value(face + thickness / 2, below, "w + 2r", words.amount(shot.zone(), "m"), ZONE, Side.BELOW);
        pen.grip(
                face,
                pen.view().bottom(),
                face + thickness + pen.xOf(8),
                pen.view().top(),
                drag -> dragged(drag, WALL_THICKNESS, thickness + drag.dx()));
    }

    private static Edit dragged(Gesture drag, Parameter<Ratio> parameter, double value) {
        return Edit.to(drag.settings().withDragged(parameter, value));
    }

    private void drawShots(Pen pen, List<Shot> shots, double time, boolean hops) {
        double size = Math.max(pen.xOf(3), Math.min(radius, 0.48 * pen.view().height() / shots.size()));
        for (int lane = 0; lane < shots.size(); lane++) {
            Shot each = shots.get(lane);
            double y = hops
                    ? height(pen, lane, shots.size())
                    : pen.view().top() - (lane + 0.5) * pen.view().height() / shots.size();
            int step = run.stepAt(each, time);
            double last = each.hits() ? Math.min(step, each.arrivalStep()) : step;
            Ink ink = step < each.arrivalStep() ? STRIDE : each.hits() ? HIT : MISS;
            if (each.detection() == Detection.CONTINUOUS) {
                pen.rounded(
                        each.position(0) - size,
                        y - size,
                        each.position(step) + size,
                        y + size,
                        1000,
                        Style.area(ink, 0.2));
            }
            drawPrints(
                    pen,
                    each,
                    last,
                    y,
                    size,
                    hops && isRoomy(pen, shots.size()) && each.detection() == Detection.DISCRETE);
            drawBall(pen, each.position(step), y, size, ink);
        }
    }

    /** A print wherever a step in view has left the ball, and an arc for the stretch that nothing looked at. */
    private void drawPrints(Pen pen, Shot each, double last, double y, double size, boolean hops) {
        if (each.stride() < pen.xOf(3)) {
            return;
        }
        double first = Math.max(0, Math.floor((pen.view().left() - each.position(0)) / each.stride()));
        double shown = Math.min(last, Math.ceil((pen.view().right() - each.position(0)) / each.stride()));
        for (double step = Math.max(first, shown - MOST_PRINTS); step <= shown; step++) {
            boolean leap = !each.hits() && step == each.arrivalStep();
            Ink ink = !each.hits() && step >= each.arrivalStep() ? MISS : Ink.MUTED;
            pen.ellipse(
                    each.position(step), y, size, size, Style.of(ink).width(1.5).filled(0.12));
            if (hops && step > 0 && each.stride() > pen.xOf(14)) {
                double from = each.position(step - 1);
                double rise = Math.min(pen.yOf(20), each.stride() / 4);
                pen.path(
                        Series.sample(9, i -> from + each.stride() * i / 8),
                        Series.sample(9, i -> y + size + rise * i * (8 - i) / 16),
                        leap ? Style.of(MISS).width(2.5) : Style.guide(Ink.MUTED));
            }
        }
    }

    private static void drawBall(Pen pen, double x, double y, double size, Ink ink) {
        pen.ellipse(x, y, size, size, Style.area(ink, 1));
        if (size > pen.xOf(8)) {
            for (double eye : new double[] {-0.05, 0.5}) {
                pen.ellipse(x + eye * size, y + 0.2 * size, 0.22 * size, 0.28 * size, Style.area(Ink.PAPER, 1));
                pen.ellipse(x + (eye + 0.07) * size, y + 0.2 * size, 0.11 * size, 0.14 * size, Style.area(Ink.TEXT, 1));
            }
        }
    }

    private void drawVerdicts(Pen pen, List<Shot> shots, double time) {
        for (int lane = 0; lane < shots.size(); lane++) {
            Shot each = shots.get(lane);
            if (run.stepAt(each, time) >= each.arrivalStep()) {
                double y = height(pen, lane, shots.size());
                double x = each.position(each.arrivalStep());
                for (int ray = 0; ray < 8 && each.hits(); ray++) {
                    double dx = Math.cos((ray + 0.5) * Math.PI / 4);
                    double dy = Math.sin((ray + 0.5) * Math.PI / 4);
                    double inner = radius + pen.xOf(5);
                    double outer = radius + pen.xOf(12);
                    pen.line(x + inner * dx, y + inner * dy, x + outer * dx, y + outer * dy, Style.of(HIT));
                }
                String verdict = words.get(each.hits() ? "stage.hit" : "stage.through");
                Ink ink = each.hits() ? HIT : MISS;
                if (each.hits() || !isRoomy(pen, shots.size())) {
                    pen.about("hit").label(x + radius + pen.xOf(14), y, verdict, ink, Side.RIGHT);
                } else {
                    pen.about("hit").label(x, y - radius + pen.yOf(5), verdict, ink, Side.BELOW);
                }
            }
        }
    }

    private String narrate(double time) {
        int step = run.stepAt(shot, time);
        String state = step < shot.arrivalStep() ? "said.before" : shot.hits() ? "said.hit" : "said.through";
        return words.get(state, shot.position(step));
    }
}
