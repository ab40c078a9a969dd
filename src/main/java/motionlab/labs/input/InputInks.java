package motionlab.labs.input;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import motionlab.figure.Axis;
import motionlab.figure.Ink;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.figure.Style;
import motionlab.figure.Style.Shape;
import motionlab.labs.input.Reading.Fate;
import motionlab.text.Words;

/** The colours and marks that the input figures share. */
final class InputInks {
    static final Ink PRESS = Ink.TEXT;
    static final Ink FRAME = Ink.BLUE;
    static final Ink STEP = Ink.ORANGE;
    static final Style ONCE = Style.of(Ink.MUTED).marker(Shape.CIRCLE, 10);
    static final Style LOST = Style.of(Ink.RED).width(3).marker(Shape.CROSS, 11);
    static final Style DOUBLED = Style.of(Ink.RED).marker(Shape.DIAMOND, 12);
    static final List<Reader> READERS = List.of(Reader.values());

    private InputInks() {}

    static Ink of(Reader reader) {
        return switch (reader) {
            case FIXED_POLL -> Ink.PURPLE;
            case OVERWRITE -> Ink.GOLD;
            case LATCH -> Ink.GREEN;
            case EVENT_QUEUE -> Ink.TEAL;
        };
    }

    static Style mark(Reader reader, Fate fate) {
        return switch (fate) {
            case ACTED -> ONCE.ink(of(reader));
            case DOUBLED -> DOUBLED;
            case UNFINISHED -> ONCE.marker(Shape.RING, 10);
            case NO_STEP, OVERWRITTEN, MERGED -> LOST;
        };
    }

    static String name(Reader reader, Words words) {
        return InputParameters.READER.optionLabel(words, reader.key());
    }

    /** The lanes with these keys, and then one for each reader. */
    static Axis lanes(Words words, String... keys) {
        return Axis.names(Stream.concat(
                        Arrays.stream(keys).map(words::get), READERS.stream().map(reader -> name(reader, words)))
                .toList());
    }

    static Plot withKey(Plot plot, Words words) {
        return plot.key(words.get("key.once"), ONCE, Series.Form.DOTS)
                .key(words.get("key.lost"), LOST, Series.Form.DOTS)
                .key(words.get("key.doubled"), DOUBLED, Series.Form.DOTS);
    }
}
