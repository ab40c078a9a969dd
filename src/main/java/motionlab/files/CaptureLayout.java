package motionlab.files;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.files.Lines.Line;
import motionlab.io.internal.Faults;

/**
 * Where a capture's frame times stand, worked out from its first lines.
 *
 * @param firstRow the index, among those lines, of the first after the header
 * @param header the names of the columns; as many as there are columns, and empty where one has no name
 */
record CaptureLayout(int firstRow, char separator, List<String> header, int timeColumn) {
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',', ' ');
    private static final String UNIT = "(?:in)?(" + CaptureUnit.anySpelling() + ")";
    private static final String DELTA = "(?:time)?(?:unscaled|smooth)?deltatime";
    private static final String FRAME_TIME =
            "(?:frame(?:time|duration|length|delta)s??|" + DELTA + "|delta|dt|フレーム(?:時間|タイム))";
    private static final String PRESENTS = "msbetweenpresents";

    /** The names of a column of frame times, the surest first. */
    private static final List<Pattern> TIME_NAMES = Stream.of(
                    PRESENTS, "frametime", FRAME_TIME + "(?:" + UNIT + ")?", "ms(?:perframe)?")
            .map(Pattern::compile)
            .toList();

    private static final Pattern NAME_WITH_UNIT =
            Pattern.compile("(?:frametime|" + FRAME_TIME + "|time|duration)" + UNIT);
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}]+");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d+(,\\d*)?([eE][+-]?\\d+)?( ?ms)?|[^,]*");
    private static final int ROWS_TO_CONFIRM = 30;

    static CaptureLayout of(List<Line> lines) {
        for (int row = 0; row < lines.size(); row++) {
            for (char separator : SEPARATORS) {
                Optional<CaptureLayout> table = table(lines, row, separator);
                if (table.isPresent()) {
                    return table.get();
                }
            }
        }
        return oneColumn(lines);
    }

    /** The index of the column with this name in lower-case letters, or −1. */
    int column(String name) {
        return header.stream().map(CaptureLayout::letters).toList().indexOf(name);
    }

    /** The unit that the header states or implies. */
    Optional<CaptureUnit> statedUnit() {
        String written = header.get(timeColumn);
        String name = letters(written);
        if (name.equals(PRESENTS) || (name.equals("frametime") && column("swapchainaddress") >= 0)) {
            return Optional.of(CaptureUnit.MILLISECONDS);
        }
        Matcher withUnit = NAME_WITH_UNIT.matcher(name);
        // "Frame times" ends in a plural, not in seconds.
        Stream<String> ending =
                withUnit.matches() && !withUnit.group(1).equals("s") ? Stream.of(withUnit.group(1)) : Stream.empty();
        return Stream.concat(NOT_LETTERS.splitAsStream(lowerCase(written).replaceAll("['’]s", "")), ending)
                .flatMap(word -> CaptureUnit.named(word).stream())
                .findFirst()
                .or(() -> name.matches(DELTA) ? Optional.of(CaptureUnit.SECONDS) : Optional.empty());
    }

    /** A header of several columns, one of them frame times, with numbers under it. */
    private static Optional<CaptureLayout> table(List<Line> lines, int row, char separator) {
        List<String> header = new Cells(lines.get(row).text(), separator).all();
        int time = header.size() < 2 ? -1 : timeColumn(header);
        if (time < 0) {
            return Optional.empty();
        }
        List<Line> below = lines.subList(row + 1, Math.min(lines.size(), row + 1 + ROWS_TO_CONFIRM));
        List<Cells> rows =
                below.stream().map(line -> new Cells(line.text(), separator)).toList();
        boolean isTitle = !rows.isEmpty()
                && (rows.get(0).count() < Math.max(2, time + 1)
                        || (timeColumn(rows.get(0).all()) >= 0
                                && rows.get(0).count() >= header.size()
                                && !CaptureUnit.named(rows.get(0).get(time)).isPresent()));
        // "Frame time, run 2" over 16,5 is one column with a decimal comma.
        boolean isPhrase = (separator == ','
                        && header.size() == 2
                        && lines.get(row).text().contains(", ")
                        && hasDecimalCommas(below)
                        && !letters(header.get(0)).equals("frame"))
                || (separator == ' '
                        && rows.stream()
                                .noneMatch(cells -> cells.count() == header.size()
                                        && cells.all().stream().allMatch(Cells::isNumber)));
        return isTitle || isPhrase
                ? Optional.empty()
                : Optional.of(new CaptureLayout(row + 1, separator, header, time));
    }

    private static CaptureLayout oneColumn(List<Line> lines) {
        List<Line> withDigits = lines.stream()
                .filter(line -> line.text().matches("[^\\p{L}&&[^eEms]]*")
                        && line.text().chars().anyMatch(Character::isDigit))
                .toList();
        char separator = separatorOf(withDigits);
        for (int row = 0; row < lines.size(); row++) {
            List<String> cells = new Cells(lines.get(row).text(), separator).all();
            List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
            if (filled.size() == 1 && Cells.isNumber(filled.get(0))) {
                return column(lines.subList(0, row), separator, cells, cells.indexOf(filled.get(0)));
            }
            if (filled.size() > 1 && filled.stream().anyMatch(Cells::isNumber) && withDigits.contains(lines.get(row))) {
                break;
            }
        }
        throw Faults.of("capture.noColumn");
    }

    /** The column of a first number. Its name is the nearest text above, past any rows that have no value. */
    private static CaptureLayout column(List<Line> above, char separator, List<String> cells, int time) {
        int firstRow = above.size();
        String name = "";
        while (firstRow > 0 && name.isEmpty()) {
            String cell = new Cells(above.get(firstRow - 1).text(), separator).get(time);
            if (CaptureRows.isMissing(cell)) {
                firstRow--;
            } else {
                name = cell;
            }
        }
        // Two names over 1,16 are two columns; and neither rates nor frame numbers are times.
        if (name.matches("[^, ]+,[^, ]+") || letters(name).matches("fps|framerate|フレームレート|frame|index")) {
            throw Faults.of("capture.noColumn");
        }
        List<String> header = new ArrayList<>(Collections.nCopies(cells.size(), ""));
        // The "60 s" of a title says how long the capture is, not what its unit is.
        header.set(time, cells.get(time).endsWith("ms") ? "ms" : name.replaceAll("\\d ?\\p{L}+", ""));
        return new CaptureLayout(firstRow, separator, header, time);
    }

    private static char separatorOf(List<Line> rows) {
        for (char separator : List.of('\t', ';', '|')) {
            if (rows.stream().anyMatch(line -> line.text().indexOf(separator) >= 0)) {
                return separator;
            }
        }
        boolean padded = rows.stream().allMatch(line -> line.text().endsWith(","));
        return hasDecimalCommas(rows) && !padded ? Cells.NO_SEPARATOR : ',';
    }

    private static boolean hasDecimalCommas(List<Line> rows) {
        return rows.stream()
                .allMatch(line -> DECIMAL_COMMA.matcher(line.text().strip()).matches());
    }

    private static int timeColumn(List<String> header) {
        List<String> names = header.stream().map(CaptureLayout::letters).toList();
        for (Pattern wanted : TIME_NAMES) {
            for (int i = 0; i < names.size(); i++) {
                if (wanted.matcher(names.get(i)).matches() && !Cells.isNumber(header.get(i))) {
                    return i;
                }
            }
        }
        return -1;
    }

    private static String letters(String name) {
        return NOT_LETTERS.matcher(lowerCase(name)).replaceAll("");
    }

    private static String lowerCase(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
