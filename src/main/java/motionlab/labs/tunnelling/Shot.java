package motionlab.labs.tunnelling;

import static motionlab.labs.tunnelling.TunnellingParameters.*;

import java.math.BigInteger;
import motionlab.setting.Ratio;
import motionlab.setting.Settings;

/**
 * One ball fired at the wall. It touches the wall while its centre is in the zone from wallAt − r to wallAt + w + r,
 * ends included. Touches are worked out in exact fractions, since round settings often land a step on an end.
 */
final class Shot {
    private static final Ratio BACK = Ratio.of(-1, 1);

    private final Detection detection;
    private final double hz;
    private final double start;
    private final double stride;
    private final double near;
    private final double zone;
    private final double arrivalStep;
    private final boolean hit;

    Shot(Settings settings, Detection detection, Ratio hz) {
        this(settings, detection, hz, Ratio.ZERO);
    }

    /** {@code setBack} is how far behind 0 the ball starts, in strides. */
    Shot(Settings settings, Detection detection, Ratio hz, Ratio setBack) {
        Ratio exactStride = settings.get(SPEED).over(hz);
        Ratio exactStart = exactStride.times(setBack).times(BACK);
        Ratio exactNear = settings.get(WALL_AT).plus(settings.get(RADIUS).times(BACK));
        Ratio exactZone =
                settings.get(WALL_THICKNESS).plus(settings.get(RADIUS)).plus(settings.get(RADIUS));
        this.detection = detection;
        this.hz = hz.value();
        start = exactStart.value();
        stride = exactStride.value();
        near = exactNear.value();
        zone = exactZone.value();

        Ratio way = exactNear.plus(exactStart.times(BACK)).max(Ratio.ZERO);
        if (exactStride.equals(Ratio.ZERO)) {
            hit = way.equals(Ratio.ZERO);
            arrivalStep = hit ? 0 : Double.POSITIVE_INFINITY;
        } else {
            Ratio arrival = roundedUp(way.over(exactStride));
            Ratio landing = exactStart.plus(arrival.times(exactStride));
            hit = detection == Detection.CONTINUOUS || landing.compareTo(exactNear.plus(exactZone)) <= 0;
            arrivalStep = arrival.value();
        }
    }

    /** The share of all starting points from which discrete detection misses. */
    static double missChance(double zone, double stride) {
        return stride <= zone ? 0 : 1 - zone / stride;
    }

    Detection detection() {
        return detection;
    }

    double hz() {
        return hz;
    }

    /** v·h, the distance of one step. */
    double stride() {
        return stride;
    }

    /** Where the zone begins. */
    double near() {
        return near;
    }

    /** w + 2r, the length of the zone. */
    double zone() {
        return zone;
    }

    boolean hits() {
        return hit;
    }

    /** The first step that ends in the zone or beyond it. Infinite if the ball never gets there. */
    double arrivalStep() {
        return arrivalStep;
    }

    double missChance() {
        return detection == Detection.CONTINUOUS ? 0 : missChance(zone, stride);
    }

    int stepsBy(double gameTime) {
        return (int) (gameTime * hz + 1e-9);
    }

    /** The ball's centre after a step. A hit stops it: where it was found, or with a sweep, where it first touched. */
    double position(double step) {
        if (!hit || step < arrivalStep) {
            return start + step * stride;
        }
        return detection == Detection.CONTINUOUS ? Math.max(start, near) : start + arrivalStep * stride;
    }

    private static Ratio roundedUp(Ratio value) {
        BigInteger below = value.numerator().divide(value.denominator());
        return value.isWhole() ? value : new Ratio(below.add(BigInteger.ONE), BigInteger.ONE);
    }
}
