package motionlab.io.internal;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import motionlab.text.Message;

/** A file's text, with \n for every line end, and the encoding that it was taken to have. */
public record DecodedText(Path file, String text, Charset charset) {
    static final char BYTE_ORDER_MARK = 0xFEFF;

    /** What Windows writes as Shift_JIS, with ① and ㎝. */
    private static final Charset JAPANESE = Charset.forName("windows-31j");

    private static final Charset WESTERN = Charset.forName("windows-1252");

    /** ICU gives this much to whatever it cannot rule out. */
    private static final int NO_EVIDENCE = 10;

    /** Kana, or kanji that are no part of a Latin word: "Newton’s" in windows-1252 is also "Newton痴". */
    private static final Pattern JAPANESE_WORD = Pattern.compile("[ぁ-んァ-ヶ０-９]|(?<![A-Za-z一-龠])[一-龠]++(?![A-Za-z])");

    /** Throws BadInput that names the file and the cause. */
    public static DecodedText read(Path file, long maxBytes) {
        return of(file, InputFile.bytes(file, maxBytes), true);
    }

    /** Bytes that are not the {@code whole} file may end within a character. */
    static DecodedText of(Path file, byte[] bytes, boolean whole) {
        // ICU weighs letter statistics, so it would take English with one ° or one Japanese word for Latin-1.
        return decode(file, bytes, StandardCharsets.UTF_8, whole)
                .or(() -> decode(file, bytes, JAPANESE, whole)
                        .filter(read -> JAPANESE_WORD.matcher(read.text).find()))
                .or(() -> decode(file, bytes, detect(bytes), whole))
                .filter(read -> read.charset.equals(StandardCharsets.UTF_8) || !isMarkedUtf8(bytes))
                .orElseThrow(() -> Faults.of(isBinary(new String(bytes, WESTERN)) ? "notText" : "encoding")
                        .at(file));
    }

    /** Names the encoding, unless it is Unicode. */
    public List<Message> notes() {
        String name = charset.equals(JAPANESE) ? "Shift_JIS" : charset.name();
        return name.startsWith("UTF")
                ? List.of()
                : List.of(Message.of(Faults.SCOPE, "encoding.taken", String.valueOf(file.getFileName()), name));
    }

    private static Charset detect(byte[] bytes) {
        CharsetMatch match = new CharsetDetector().setText(bytes).detect();
        if (match == null || match.getConfidence() <= NO_EVIDENCE || !Charset.isSupported(match.getName())) {
            return WESTERN;
        }
        return switch (match.getName()) {
            case "Shift_JIS" -> JAPANESE;
            case "ISO-8859-1" -> WESTERN;
            default -> Charset.forName(match.getName());
        };
    }

    private static Optional<DecodedText> decode(Path file, byte[] bytes, Charset charset, boolean whole) {
        CharBuffer chars = CharBuffer.allocate(bytes.length);
        if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, whole).isError()) {
            return Optional.empty();
        }
        String text = chars.flip().toString();
        if (isBinary(text)) {
            return Optional.empty();
        }
        String unmarked = text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
        return Optional.of(new DecodedText(file, unmarked.replace("\r\n", "\n").replace('\r', '\n'), charset));
    }

    private static boolean isMarkedUtf8(byte[] bytes) {
        return new String(bytes, 0, Math.min(3, bytes.length), StandardCharsets.UTF_8).indexOf(BYTE_ORDER_MARK) == 0;
    }

    /** Whether it holds control characters that no editor writes. A crash can leave zeros at the end of a log. */
    private static boolean isBinary(String text) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == 0) {
            end--;
        }
        return text.chars().limit(end).anyMatch(each -> each < '\b');
    }
}
