package motionlab.labs.spring;

import motionlab.figure.Ink;
import motionlab.figure.Pen;
import motionlab.figure.Pen.Side;
import motionlab.figure.Series;
import motionlab.figure.Style;

/** The blob: a jelly with a face, 1 m across at scale 1, standing on the floor. */
final class BlobView {
    static final Style TARGET = Style.of(SpringInks.GOAL).width(1.75).dashed();
    private static final int CORNERS = 40;
    static final double LARGEST_SCALE = 12;
    private static final double[] OUTLINE_X =
            Series.sample(CORNERS, i -> squared(Math.cos(2 * Math.PI * i / CORNERS), 0.8) / 2);
    private static final double[] OUTLINE_Y = Series.sample(CORNERS, i -> {
        double up = Math.sin(2 * Math.PI * i / CORNERS);
        return up > 0 ? 0.4 + 0.6 * squared(up, 0.9) : 0.4 + 0.4 * squared(up, 0.45);
    });

    private BlobView() {}

    /** Whether keeping the area asks for a shape that cannot be shown. */
    static boolean isBroken(double scaleX) {
        return !(scaleX > 1 / LARGEST_SCALE && scaleX < LARGEST_SCALE);
    }

    static void floor(Pen pen) {
        pen.rectangle(pen.view().left(), pen.view().bottom(), pen.view().right(), 0, Style.area(Ink.GROUND, 0.6));
        pen.horizontal(0, Style.of(Ink.MUTED).width(1));
    }

    /** The shape that the blob is heading for. */
    static void outline(Pen pen, double centre, double scaleX) {
        body(pen, centre, new Squash(scaleX).limitedTo(LARGEST_SCALE), TARGET);
    }

    /** Marks the width that the blob is heading for. Far cheaper than an outline, for a row of blobs. */
    static void posts(Pen pen, double centre, double scaleX, double widest) {
        for (int side = -1; side <= 1; side += 2) {
            double x = centre + side * Math.min(widest, Math.abs(scaleX)) / 2;
            pen.line(x, 0, x, 1, TARGET);
        }
    }

    /** {@code widest} keeps it out of its neighbours' way. It looks startled while far from its target. */
    static void draw(Pen pen, double centre, Motion motion, int step, Ink ink, double widest) {
        double scaleX = motion.x(step);
        boolean broken = isBroken(scaleX);
        Squash shape = new Squash(scaleX < widest ? scaleX : widest).limitedTo(LARGEST_SCALE);
        double w = shape.scaleX();
        double h = shape.scaleY();
        body(pen, centre, shape, Style.of(broken ? Ink.RED : ink).filled(0.3));
        pen.path(
                new double[] {centre - 0.35 * w, centre - 0.28 * w, centre - 0.18 * w},
                new double[] {0.72 * h, 0.82 * h, 0.88 * h},
                Style.of(ink).faded(0.6));
        double surprise = broken ? 1 : Math.min(1, 5 * Math.abs(motion.offset(step)));
        for (int side = -1; side <= 1; side += 2) {
            double eye = centre + side * 0.17 * w;
            if (broken) {
                pen.marker(eye, 0.55 * h, Style.of(Ink.TEXT).marker(Style.Shape.CROSS, 8));
            } else {
                pen.ellipse(eye, 0.55 * h, 0.045 * w, (0.06 + 0.03 * surprise) * h, Style.area(Ink.TEXT, 1));

                pen.ellipse(centre + side * 0.3 * w, 0.42 * h, 0.06 * w, 0.03 * h, Style.area(Ink.RED, 0.25));
            }
        }
        if (surprise > 0.3) {
            pen.ellipse(centre, 0.35 * h, 0.05 * w, 0.07 * surprise * h, Style.area(Ink.TEXT, 1));
        } else {
            pen.path(
                    Series.sample(9, i -> centre + 0.02 * (i - 4) * w),
                    Series.sample(9, i -> (0.34 + 0.003 * (i - 4) * (i - 4)) * h),
                    Style.of(Ink.TEXT).width(2));
        }
    }

    /** Lines of text on the floor beneath a blob, shrunk to its place. */
    static void caption(Pen pen, double centre, double width, Ink ink, String... lines) {
        double points = Math.max(9, Math.min(17, width / pen.xOf(9)));
        for (int i = 0; i < lines.length; i++) {
            pen.text(
                    centre,
                    -pen.yOf(3 + 1.3 * points * i),
                    lines[i],
                    i == 0 ? ink : Ink.TEXT,
                    Side.BELOW,
                    i == 0 ? points : points - 1);
        }
    }

    private static void body(Pen pen, double centre, Squash shape, Style style) {
        pen.polygon(
                Series.sample(CORNERS, i -> centre + OUTLINE_X[i] * shape.scaleX()),
                Series.sample(CORNERS, i -> OUTLINE_Y[i] * shape.scaleY()),
                style);
    }

    /** Powers below 1 push a circle out toward a square. */
    private static double squared(double share, double power) {
        return Math.copySign(Math.pow(Math.abs(share), power), share);
    }
}
