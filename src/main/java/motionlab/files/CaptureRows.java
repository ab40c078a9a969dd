package motionlab.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import motionlab.files.Lines.Line;
import motionlab.io.internal.Faults;
import motionlab.loop.Capture;
import motionlab.text.BadInput;
import motionlab.text.Message;
import org.jspecify.annotations.Nullable;

/** Sorts a capture's rows into streams, and keeps count of those that cannot be used. */
final class CaptureRows {
    static final int MOST_STREAMS = 1000;
    static final int MOST_ROWS = 2 * Capture.MOST_FRAMES;

    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "none", "-");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final int SAMPLE = 1001;
    private static final int ROWS_THAT_SET_A_STYLE = 10;

    private final CaptureLayout layout;
    private final String source;
    private final int[] streamColumns;
    private final int fpsColumn;
    private final Map<List<String>, CaptureStream> streams = new LinkedHashMap<>();
    private final List<Double> countsInSecond = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();
    private int usable;
    private int unreadable;
    private @Nullable Line firstUnreadable;
    private @Nullable Line firstAmbiguous;
    private boolean decimalPoints;
    private int fewestCells;
    private int fewestDecimals = Integer.MAX_VALUE;
    private String previous = "";

    CaptureRows(CaptureLayout layout, String source) {
        this.layout = layout;
        this.source = source;
        streamColumns = Stream.of("application", "processid", "swapchainaddress")
                .mapToInt(layout::column)
                .filter(column -> column >= 0)
                .toArray();
        fpsColumn = layout.column("fps");
        fewestCells = layout.header().size();
    }

    static boolean isMissing(String cell) {
        return MISSING.contains(cell.toLowerCase(Locale.ROOT));
    }

    void add(Line line, boolean last) {
        Cells cells = new Cells(line.text(), layout.separator());
        String cell = cells.get(layout.timeColumn());
        if (last && isHalfWritten(line, cells, cell)) {
            notes.add(Message.of(Faults.SCOPE, "capture.halfLine", line.number()));
            return;
        }
        double time = Cells.number(cell);
        if (cells.filled() > layout.header().size() || (Double.isNaN(time) && !isMissing(cell))) {
            firstUnreadable = unreadable++ == 0 ? line : firstUnreadable;
        } else if (time > 0) {
            streamOf(cells).add(time);
            learnFrom(line, cells, cell, time);
        } else {
            streamOf(cells).skip();
        }
    }

    /** The streams that have frames, best first. Throws BadInput if the rows as a whole cannot be trusted. */
    List<CaptureStream> finish() {
        if (firstAmbiguous != null
                && (decimalPoints
                        || layout.statedUnit()
                                .filter(unit -> unit.toNanos(1) < 1_000_000)
                                .isPresent())) {
            String cell = new Cells(firstAmbiguous.text(), layout.separator()).get(layout.timeColumn());
            throw BadInput.common("number.ambiguous", cell, cell.replace(",", ""), cell.replace(',', '.'))
                    .in(source, firstAmbiguous.number());
        }
        if (firstUnreadable != null) {
            String text = BadInput.quote(firstUnreadable.text());
            if (unreadable > usable) {
                throw Faults.of("capture.mostlyUnreadable", text).in(source, firstUnreadable.number());
            }
            notes.add(Message.of(Faults.SCOPE, "capture.unreadable", unreadable, firstUnreadable.number(), text));
        }
        if (usable == 0) {
            throw Faults.of("capture.empty").in(source, 0);
        }
        // The sort is stable, so the first to appear wins a tie.
        return streams.values().stream()
                .filter(stream -> stream.size() > 0)
                .sorted(Comparator.comparing(CaptureStream::isCompositor).thenComparingInt(stream -> -stream.size()))
                .toList();
    }

    List<Message> notes() {
        return notes;
    }

    /** The unit that agrees with the fps column, if there is one. */
    Optional<CaptureUnit> unitByFps() {
        return countsInSecond.stream()
                .sorted()
                .skip(countsInSecond.size() / 2)
                .findFirst()
                .flatMap(CaptureUnit::byCountInSecond);
    }

    private CaptureStream streamOf(Cells cells) {
        List<String> key = new ArrayList<>(streamColumns.length);
        for (int column : streamColumns) {
            key.add(cells.get(column));
        }
        if (streams.size() > MOST_STREAMS || usable > MOST_ROWS) {
            throw Faults.of("capture.tooMany", MOST_ROWS, MOST_STREAMS).in(source, 0);
        }
        return streams.computeIfAbsent(key, CaptureStream::new);
    }

    private void learnFrom(Line line, Cells cells, String cell, double time) {
        usable++;
        previous = cell;
        fewestCells = Math.min(fewestCells, cells.count());
        fewestDecimals = Math.min(fewestDecimals, decimals(cell));
        decimalPoints |= cell.lastIndexOf('.') > cell.lastIndexOf(',');
        if (firstAmbiguous == null
                && cell.indexOf(',') > 0
                && THOUSANDS.matcher(cell).matches()) {
            firstAmbiguous = line;
        }
        if (fpsColumn >= 0 && countsInSecond.size() < SAMPLE && Cells.number(cells.get(fpsColumn)) > 0) {
            countsInSecond.add(time * Cells.number(cells.get(fpsColumn)));
        }
    }

    /** A row that lacks cells, or whose last number stops sooner than every one before it. */
    private boolean isHalfWritten(Line line, Cells cells, String cell) {
        if (usable == 0 || cells.count() < fewestCells) {
            return usable > 0;
        }
        if (line.ended() || layout.timeColumn() < cells.count() - 1) {
            return false;
        }
        boolean startOfPrevious = previous.startsWith(cell) && !previous.equals(cell);
        if (fewestDecimals == 0) {
            return (startOfPrevious && decimals(previous) == 0) || cell.endsWith(".") || cell.endsWith(",");
        }
        return decimals(cell) < fewestDecimals && (startOfPrevious || usable >= ROWS_THAT_SET_A_STYLE);
    }

    private static int decimals(String number) {
        int mark = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
        return mark < 0 ? 0 : number.length() - 1 - mark;
    }
}
