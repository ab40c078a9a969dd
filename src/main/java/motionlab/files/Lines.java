package motionlab.files;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import motionlab.io.internal.Faults;
import motionlab.io.internal.InputFile;
import motionlab.loop.Cancellation;
import org.jspecify.annotations.Nullable;

/** The lines of a large text file, one at a time and of bounded length. Blank rows are passed over. */
final class Lines implements Closeable {
    /** {@code ended} is false for a last line with no line end. */
    record Line(String text, int number, boolean ended) {}

    static final int LONGEST = 1 << 16;
    private static final int PROGRESS_EVERY = 1 << 14;

    private final Path file;
    private final SeekableByteChannel channel;
    private final Reader reader;
    private final DoubleConsumer progress;
    private final char[] buffer = new char[2 * LONGEST];
    private int start;
    private int end;
    private int number;
    private boolean afterReturn;

    Lines(Path file, DoubleConsumer progress) throws IOException {
        this.file = file;
        this.progress = progress;
        byte[] head = InputFile.head(file, LONGEST);
        // Only a title or a program's name can be other than ASCII, so an unknown encoding is no reason to refuse.
        Charset charset = Encoding.of(head, false).orElse(StandardCharsets.ISO_8859_1);
        // A crash can leave zeros at the end of a log.
        if (Encoding.isBinary(new String(head, charset).trim())) {
            throw Faults.of("capture.notText").at(file);
        }
        channel = Files.newByteChannel(file);
        reader = new InputStreamReader(new BufferedInputStream(Channels.newInputStream(channel), LONGEST), charset);
    }

    /** Null at the end of the file. */
    @Nullable
    Line next() throws IOException {
        Line line = read();
        while (line != null && isBlank(line.text())) {
            line = read();
        }
        return line;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private @Nullable Line read() throws IOException {
        if (number % PROGRESS_EVERY == 0) {
            Cancellation.check(0);
            progress.accept(Math.min(1, channel.position() / (channel.size() + 1.0)));
        }
        if (afterReturn && (start < end || refill()) && buffer[start] == '\n') {
            start++;
        }
        int length = lengthFrom(0);
        while (start + length == end && length <= LONGEST && refill()) {
            length = lengthFrom(length);
        }
        if (length > LONGEST) {
            throw Faults.of("longLine", LONGEST).in(file.toString(), number + 1);
        }
        if (start == end) {
            return null;
        }
        int mark = buffer[start] == 0xFEFF ? 1 : 0;
        String text = new String(buffer, start + mark, length - mark);
        boolean ended = start + length < end;
        afterReturn = ended && buffer[start + length] == '\r';
        start += length + (ended ? 1 : 0);
        return new Line(text, ++number, ended);
    }

    private int lengthFrom(int known) {
        int at = start + known;
        while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
            at++;
        }
        return at - start;
    }

    private boolean refill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        int count = reader.read(buffer, end, buffer.length - end);
        end += Math.max(0, count);
        return count > 0;
    }

    /** A spreadsheet writes an empty row as its separators alone. */
    private static boolean isBlank(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ' && ",;|\"".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
