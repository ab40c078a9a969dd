package motionlab.files;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import motionlab.setting.Typed;

/** One line of a table, split where its separator stands outside quotes. Text is made only for the cells asked for. */
final class Cells {
    /** The separator of a file with one column. */
    static final char NO_SEPARATOR = '\n';

    private static final Pattern GROUPING = Pattern.compile("[\\s'’]|ms$");
    private static final Pattern GROUPED =
            Pattern.compile("\\d{1,3}((,\\d{3})+\\.\\d*|(\\.\\d{3})+,\\d*|(,\\d{3}){2,}|(\\.\\d{3}){2,})");
    private static final int LONGEST_NUMBER = 60;

    private final String line;
    private int[] ends = new int[40];
    private int count;

    Cells(String line, char separator) {
        this.line = line;
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char each = line.charAt(i);
            if (each == '"') {
                quoted = !quoted;
            } else if (each == separator && !quoted) {
                endCell(i);
            }
        }
        endCell(line.length());
    }

    /** Reads 16.5, 16,5, 1.65e1, 1,016.5 or 16.5 ms. NaN for anything else. */
    static double number(String cell) {
        if (cell.length() > LONGEST_NUMBER) {
            return Double.NaN;
        }
        double plain = decimal(cell);
        if (!Double.isNaN(plain) || cell.chars().noneMatch(Character::isDigit)) {
            return plain;
        }
        String text = GROUPING.matcher(Typed.normalize(cell)).replaceAll("");
        if (GROUPED.matcher(text).matches()) {
            text = text.replace(text.replaceAll("\\d", "").substring(0, 1), "");
        }
        return decimal(text);
    }

    static boolean isNumber(String cell) {
        return !Double.isNaN(number(cell));
    }

    int count() {
        return count;
    }

    /** The number of cells, without empty ones at the end. */
    int filled() {
        int filled = count;
        while (filled > 0 && get(filled - 1).isEmpty()) {
            filled--;
        }
        return filled;
    }

    /** Without quotes or spaces around it. Empty past the end of the line. */
    String get(int index) {
        if (index >= count) {
            return "";
        }
        String text = line.substring(index == 0 ? 0 : ends[index - 1] + 1, ends[index])
                .trim();
        return text.startsWith("\"") ? text.replace("\"", "").trim() : text;
    }

    List<String> all() {
        return IntStream.range(0, count).mapToObj(this::get).toList();
    }

    private void endCell(int at) {
        if (count == ends.length) {
            ends = Arrays.copyOf(ends, 2 * count);
        }
        ends[count++] = at;
    }

    private static double decimal(String text) {
        boolean digits = false;
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            if (each >= '0' && each <= '9') {
                digits = true;
            } else if (".,+-eE".indexOf(each) < 0) {
                return Double.NaN;
            }
        }
        try {
            return digits ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }
}
