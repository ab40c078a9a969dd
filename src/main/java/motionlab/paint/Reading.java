package motionlab.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import motionlab.figure.Axis;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.text.Numbers;
import motionlab.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Exact values at a place on a plot, for the pointer or the keyboard.
 *
 * @param series the series that was hit, or −1 for a free point
 * @param index the point within that series
 */
public record Reading(Plot plot, int series, int index, double x, double y) {
    private static final int MOST_SEARCHED = 20_000;
    private static final int MOST_LINES = 6;

    public static Reading free(Plot plot, double x, double y) {
        return new Reading(plot, -1, -1, x, y);
    }

    /** A point of a series, with its index held within the series. */
    public static Reading of(Plot plot, int series, int index) {
        Series data = plot.series().get(series);
        int held = Math.max(0, Math.min(data.size() - 1, index));
        return new Reading(plot, series, held, data.x(held), data.y(held));
    }

    /** The data point nearest to a pixel. On a stage it must be within reach, or else the place itself is read. */
    public static Reading near(Plot plot, Viewport viewport, double pixelX, double pixelY, double reach) {
        Reading best = free(plot, viewport.valueX(pixelX), viewport.valueY(pixelY));
        double nearest = plot.hasTimeAxis() ? Double.POSITIVE_INFINITY : reach;
        for (int s = 0; s < plot.series().size(); s++) {
            Series data = plot.series().get(s);
            int middle = data.isOrdered() ? data.firstFrom(viewport.valueX(pixelX)) : 0;
            int around = plot.hasTimeAxis() ? 1 : 200;
            int from = data.isOrdered() ? Math.max(0, middle - around) : 0;
            int to = data.isOrdered() ? Math.min(data.size(), middle + around) : data.size();
            for (int i = from; i < to; i += 1 + (to - from) / MOST_SEARCHED) {
                double x = Math.max(viewport.pixelX(data.x(i)), Math.min(viewport.pixelX(data.end(i)), pixelX));
                double distance = Math.hypot(x - pixelX, viewport.pixelY(data.y(i)) - pixelY);
                if (distance < nearest) {
                    nearest = distance;
                    best = of(plot, s, i);
                }
            }
        }
        return best;
    }

    /** A sentence on what a plot shows at a time, for a screen reader. */
    public static String describe(Plot plot, double time, Words words, boolean valuesHidden) {
        String what = plot.x().isNumeric() && plot.y().isNumeric()
                ? words.get(
                        "describe.chart",
                        plot.title(),
                        plot.y().caption(words),
                        plot.x().caption(words))
                : words.get("describe.plain", plot.title());
        if (valuesHidden) {
            return what;
        }
        if (plot.narration().isPresent()) {
            return what + " " + plot.narration().orElseThrow().apply(time);
        }
        List<String> parts = new ArrayList<>();
        for (Series data : plot.series()) {
            String name = data.name().isEmpty() ? plot.y().name() : data.name();
            int index = plot.hasTimeAxis() ? data.lastBy(time) : -1;
            if (data.size() == 0 || name.isEmpty()) {
                continue;
            }
            if (!plot.y().isNumeric()) {
                parts.add(words.get("describe.count", name, plot.hasTimeAxis() ? index + 1 : data.size()));
            } else if (index >= 0) {
                parts.add(words.get(
                        "setting", name, words.amount(data.y(index), plot.y().unit())));
            } else {
                parts.add(words.get(
                        "describe.range",
                        name,
                        data.yExtremes().low(),
                        words.amount(data.yExtremes().high(), plot.y().unit())));
            }
        }
        String values = String.join(words.get("describe.separator"), parts);
        return parts.isEmpty()
                ? what
                : what + " "
                        + (plot.hasTimeAxis() ? words.get("describe.at", words.amount(time, "s"), values) : values);
    }

    public boolean isOnSeries() {
        return series >= 0;
    }

    /** What is read, a line for each value. {@code reveal} may hide a number. */
    public List<String> lines(Words words, UnaryOperator<String> reveal) {
        List<String> lines = new ArrayList<>();
        Series data = isOnSeries() ? plot.series().get(series) : null;
        if (data != null
                && !data.name().isEmpty()
                && !(plot.hasTimeAxis() && plot.y().isNumeric())) {
            lines.add(data.name());
        }
        line(plot.x(), plot.x().name(), x, words, reveal).ifPresent(lines::add);
        if (data != null && data.form() == Series.Form.SPANS) {
            line(plot.x(), words.get("reading.until"), data.end(index), words, reveal)
                    .ifPresent(lines::add);
        }
        if (data == null || !plot.hasTimeAxis() || !plot.y().isNumeric()) {
            line(plot.y(), plot.y().name(), y, words, reveal).ifPresent(lines::add);
            return lines;
        }
        line(plot.y(), data.name().isEmpty() ? plot.y().name() : data.name(), y, words, reveal)
                .ifPresent(lines::add);
        addCurves(lines, plot, "", data, words, reveal);
        plot.ghosts().forEach(ghost -> addCurves(lines, ghost.plot(), ghost.label() + " · ", null, words, reveal));
        return lines.subList(0, Math.min(MOST_LINES, lines.size()));
    }

    private void addCurves(
            List<String> lines,
            Plot layer,
            String prefix,
            @Nullable Series skipped,
            Words words,
            UnaryOperator<String> reveal) {
        for (Series other : layer.series()) {
            boolean curve = other.form() == Series.Form.LINE || other.form() == Series.Form.STAIRS;
            int at = other.lastBy(x);
            if (curve && at >= 0 && !other.equals(skipped) && !other.name().isEmpty()) {
                line(plot.y(), prefix + other.name(), other.y(at), words, reveal)
                        .ifPresent(lines::add);
            }
        }
    }

    private static Optional<String> line(
            Axis axis, String name, double value, Words words, UnaryOperator<String> reveal) {
        if (axis.kind() == Axis.Kind.NAMES) {
            long lane = Math.round(value);
            return lane >= 0 && lane < axis.names().size()
                    ? Optional.of(axis.names().get((int) lane).replace('\n', ' '))
                    : Optional.empty();
        }
        String amount = (Numbers.significant(value, 6) + " " + words.unit(axis.unit())).strip();
        return axis.isNumeric() ? Optional.of(name + " = " + reveal.apply(amount)) : Optional.empty();
    }
}
