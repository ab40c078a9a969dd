package motionlab.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.figure.Axis;
import motionlab.text.Numbers;

/** Round values to mark on an axis. */
final class Ticks {
    record Tick(double value, String text) {}

    private Ticks() {}

    /** At most about {@code most} ticks between two values. */
    static List<Tick> of(Axis axis, double from, double to, double most) {
        if (axis.kind() == Axis.Kind.NAMES) {
            return IntStream.range(0, axis.names().size())
                    .mapToObj(i -> new Tick(i, axis.names().get(i)))
                    .toList();
        }
        if (axis.kind() == Axis.Kind.HIDDEN) {
            return List.of();
        }
        double room = Math.max(2, most);
        return axis.kind() == Axis.Kind.LOGARITHMIC && to / from > 6
                ? decades(from, to, room)
                : even(from, to, room, axis.whole());
    }

    private static List<Tick> even(double from, double to, double most, boolean whole) {
        double rough = Math.max((to - from) / most, whole ? 1 : 0);
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
        int digits = (int) Math.ceil(Math.log10(Math.max(Math.abs(from), Math.abs(to)) / power)) + 1;
        List<Tick> ticks = new ArrayList<>();
        double first = Math.ceil(from / step - 1e-9);
        for (int i = 0; i <= most + 1 && (first + i) * step <= to + step * 1e-9; i++) {
            double value = (first + i) * step;
            ticks.add(new Tick(value, Numbers.significant(value, Math.max(3, Math.min(15, digits)))));
        }
        return ticks;
    }

    private static List<Tick> decades(double from, double to, double most) {
        double span = Math.log10(to) - Math.log10(from);
        int[] multiples = span * 3 <= most ? new int[] {1, 2, 5} : new int[] {1};
        int stride = (int) Math.ceil(span / most);
        List<Tick> ticks = new ArrayList<>();
        for (int exponent = (int) Math.floor(Math.log10(from)); exponent <= Math.log10(to) + 1e-9; exponent += stride) {
            for (int multiple : multiples) {
                double value = multiple * Math.pow(10, exponent);
                if (value >= from * (1 - 1e-9) && value <= to * (1 + 1e-9)) {
                    ticks.add(new Tick(value, Numbers.brief(value)));
                }
            }
        }
        return ticks;
    }
}
