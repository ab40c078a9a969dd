package motionlab.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import motionlab.io.internal.Faults;
import motionlab.text.BadInput;

/** Reads text as editors save it: UTF-8, UTF-16 or Shift_JIS, with any byte-order mark and any line ends. */
public final class TextFile {
    static final char BYTE_ORDER_MARK = 0xFEFF;

    private TextFile() {}

    /** The text, with \n for every line end. Throws BadInput that names the file and the cause. */
    public static String read(Path file, long maxBytes) {
        byte[] bytes = bytes(file, maxBytes);
        try {
            return decode(bytes);
        } catch (BadInput e) {
            throw e.at(file);
        }
    }

    /** The bytes of a regular file of at most this size, or BadInput. */
    public static byte[] bytes(Path file, long maxBytes) {
        size(file, maxBytes);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((int) Math.min(maxBytes, Integer.MAX_VALUE - 8));
            if (in.read() >= 0) {
                throw Faults.tooLarge(maxBytes).at(file);
            }
            return bytes;
        } catch (IOException e) {
            throw Faults.reading(file, e);
        }
    }

    /** Refuses what is too large, and what is no regular file: opening a pipe could wait for ever. */
    static long size(Path file, long maxBytes) {
        try {
            BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
            if (!about.isRegularFile()) {
                throw Faults.of(about.isDirectory() ? "isFolder" : "notRegular").at(file);
            }
            if (about.size() > maxBytes) {
                throw Faults.tooLarge(maxBytes).at(file);
            }
            return about.size();
        } catch (IOException e) {
            throw Faults.reading(file, e);
        }
    }

    /** The first bytes of a regular file. */
    static byte[] head(Path file, int count) {
        size(file, Long.MAX_VALUE);
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(count);
        } catch (IOException e) {
            throw Faults.reading(file, e);
        }
    }

    private static String decode(byte[] bytes) {
        Optional<Charset> charset = Encoding.of(bytes, true);
        String text = new String(bytes, charset.orElse(StandardCharsets.ISO_8859_1));
        if (Encoding.isBinary(text)) {
            throw Faults.of("notText");
        }
        if (charset.isEmpty()) {
            throw Faults.of("encoding");
        }
        return (text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }
}
