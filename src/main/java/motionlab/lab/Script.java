package motionlab.lab;

import java.util.List;
import java.util.stream.Collectors;
import motionlab.text.Language;

/** A C# file, with tags on the lines that the code pane can highlight. */
public record Script(List<Line> lines) {

    /** The tag is empty on a line that has none. {@code japanese} is the same line with its comment in Japanese. */
    public record Line(String text, String tag, String japanese) {
        public Line(String text, String tag) {
            this(text, tag, text);
        }
    }

    /** The same code, with its comments in a language. */
    public Script in(Language language) {
        return language == Language.JAPANESE
                ? new Script(lines.stream()
                        .map(line -> new Line(line.japanese(), line.tag()))
                        .toList())
                : this;
    }

    public String text() {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n", "", "\n"));
    }
}
