package motionlab.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import motionlab.files.Lines.Line;
import motionlab.io.internal.Faults;
import motionlab.io.internal.InputFile;
import motionlab.loop.Capture;
import motionlab.text.BadInput;
import motionlab.text.Message;

/** Reads a real game's frame times: PresentMon, MangoHud, or a plain column. */
public final class CaptureReader {
    public static final long MOST_BYTES = 1L << 30;

    private static final int LINES_TO_FIND_HEADER = 200;
    private static final int CHARS_TO_FIND_HEADER = 200_000;

    private CaptureReader() {}

    /**
     * Throws BadInput that names the file and the cause, or CancellationException if the thread is interrupted.
     *
     * @param stream one of {@link CaptureFile#streams}, or just its application, process or swap chain; empty for the best
     * @param progress told the share that has been read, on this thread
     */
    public static CaptureFile read(Path file, Optional<String> stream, DoubleConsumer progress) {
        InputFile.size(file, MOST_BYTES);
        try (Lines lines = new Lines(file, progress)) {
            List<Line> head = head(lines);
            CaptureLayout layout = about(file, () -> CaptureLayout.of(head));
            CaptureRows rows = new CaptureRows(layout, file.toString());
            Iterator<Line> known = head.listIterator(layout.firstRow());
            Line line = known.hasNext() ? known.next() : lines.next();
            while (line != null) {
                Line next = known.hasNext() ? known.next() : lines.next();
                rows.add(line, next == null);
                line = next;
            }
            List<CaptureStream> streams = rows.finish();
            CaptureFile read = about(file, () -> take(choose(streams, stream), streams, layout, rows, file));
            progress.accept(1);
            return read;
        } catch (IOException e) {
            throw Faults.reading(file, e);
        }
    }

    private static List<Line> head(Lines lines) throws IOException {
        List<Line> head = new ArrayList<>();
        int chars = 0;
        while (head.size() < LINES_TO_FIND_HEADER && chars < CHARS_TO_FIND_HEADER) {
            Line line = lines.next();
            if (line == null) {
                break;
            }
            head.add(line);
            chars += line.text().length();
        }
        return head;
    }

    private static CaptureStream choose(List<CaptureStream> streams, Optional<String> wanted) {
        String name = wanted.orElse("").strip();
        return streams.stream()
                .filter(stream -> name.isEmpty() || stream.answersTo(name))
                .findFirst()
                .orElseThrow(() -> names(streams).isEmpty()
                        ? Faults.of("capture.noStreams")
                        : Faults.of("capture.noSuchStream", BadInput.quote(name), listed(streams)));
    }

    private static CaptureFile take(
            CaptureStream chosen, List<CaptureStream> streams, CaptureLayout layout, CaptureRows rows, Path file) {
        Optional<CaptureUnit> stated = layout.statedUnit();
        Optional<CaptureUnit> byFps = rows.unitByFps();
        CaptureUnit unit = stated.or(() -> byFps).orElseGet(() -> CaptureUnit.bySize(chosen.typicalTime()));
        String name = file.getFileName()
                + (chosen.application().isEmpty() ? "" : " (" + BadInput.quote(chosen.application()) + ")");
        Capture capture = new Capture(name, chosen.nanos(unit));

        List<Message> notes = new ArrayList<>();
        if (!chosen.name().isEmpty()) {
            notes.add(note("stream", BadInput.quote(chosen.name())));
        }
        if (streams.size() > 1) {
            notes.add(note(
                    "otherStreams",
                    listed(streams.stream()
                            .filter(stream -> !stream.equals(chosen))
                            .toList())));
        }
        notes.add(note(
                stated.isPresent() ? "unitStated" : byFps.isPresent() ? "unitByFps" : "unitBySize",
                capture.size(),
                unit.label()));
        if (unit != CaptureUnit.bySize(chosen.typicalTime())) {
            notes.add(note("unusual", 1e9 / unit.toNanos(chosen.typicalTime())));
        }
        if (chosen.skipped() > 0) {
            notes.add(note("skipped", chosen.skipped()));
        }
        notes.addAll(rows.notes());
        return new CaptureFile(capture, names(streams), chosen.name(), List.copyOf(notes));
    }

    private static List<String> names(List<CaptureStream> streams) {
        return streams.stream()
                .map(CaptureStream::name)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private static String listed(List<CaptureStream> streams) {
        int most = 8;
        return names(streams).stream()
                .limit(most)
                .map(BadInput::quote)
                .collect(Collectors.joining(", ", "", streams.size() > most ? ", …" : ""));
    }

    private static Message note(String key, Object... arguments) {
        return Message.of(Faults.SCOPE, "capture." + key, arguments);
    }

    private static <T> T about(Path file, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput e) {
            throw e.at(file);
        }
    }
}
