package motionlab.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints Markdown tables. */
final class Markdown {
    private Markdown() {}

    static void header(Object... titles) {
        row(titles);
        System.out.println("|---".repeat(titles.length) + "|");
    }

    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(Markdown::text).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static String ratio(double value, double base) {
        return String.format(Locale.ROOT, "%.2f×", value / base);
    }

    static String text(Object cell) {
        return cell instanceof Double number ? String.format(Locale.ROOT, "%.1f", number) : cell.toString();
    }
}
