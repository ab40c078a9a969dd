package motionlab.lab;

import java.util.List;
import java.util.stream.Collectors;

/** A C# file, with tags on the lines that the code pane can highlight. */
public record Script(List<Line> lines) {

    /** The tag is empty on a line that has none. */
    public record Line(String text, String tag) {}

    public String text() {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n", "", "\n"));
    }
}
