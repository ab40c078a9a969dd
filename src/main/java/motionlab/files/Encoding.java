package motionlab.files;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Tells how text is encoded, from its first bytes. */
final class Encoding {
    private static final int SAMPLE_BYTES = 1 << 16;

    private Encoding() {}

    /**
     * The encoding in which these bytes are valid text, if any. The byte-order mark is left for the caller to skip.
     *
     * @param whole whether they are the whole file; otherwise they may end within a character
     */
    static Optional<Charset> of(byte[] bytes, boolean whole) {
        Optional<Charset> wide = wide(bytes);
        if (wide.isPresent()) {
            return wide.filter(charset -> isValid(bytes, charset, whole));
        }
        if (isValid(bytes, StandardCharsets.UTF_8, whole)) {
            return Optional.of(StandardCharsets.UTF_8);
        }
        return startsWith(bytes, 0xEF, 0xBB, 0xBF) || !Charset.isSupported("windows-31j")
                ? Optional.empty()
                : Optional.of(Charset.forName("windows-31j")).filter(charset -> isValid(bytes, charset, whole));
    }

    /** Whether it holds control characters that no editor would put into text. */
    static boolean isBinary(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '\b') {
                return true;
            }
        }
        return false;
    }

    /** With no mark, UTF-16 shows itself by the zero half of each digit, space and line end. */
    private static Optional<Charset> wide(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        if (startsWith(bytes, 0xFE, 0xFF)) {
            return Optional.of(StandardCharsets.UTF_16BE);
        }
        int[] zeros = new int[2];
        for (int i = 0; i < Math.min(bytes.length, SAMPLE_BYTES); i++) {
            zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
        }
        if (100 * Math.abs(zeros[0] - zeros[1]) <= Math.min(bytes.length, SAMPLE_BYTES)) {
            return Optional.empty();
        }
        return Optional.of(zeros[1] > zeros[0] ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
    }

    private static boolean isValid(byte[] bytes, Charset charset, boolean whole) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(4096);
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), whole);
        } while (result.isOverflow());
        return !result.isError();
    }

    private static boolean startsWith(byte[] bytes, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i >= bytes.length || bytes[i] != (byte) mark[i]) {
                return false;
            }
        }
        return true;
    }
}
