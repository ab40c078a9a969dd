package motionlab.labs.script.internal.view;

import java.util.List;
import motionlab.figure.Ink;
import motionlab.figure.Style;
import motionlab.labs.script.internal.model.Take;
import motionlab.text.Words;

/** The colours and names that the script figures share. */
public final class ScriptInks {
    public static final Ink FRAME = Ink.BLUE;
    public static final Ink STEP = Ink.ORANGE;
    public static final Ink TARGET = Ink.RED;
    static final Ink FAULT = Ink.RED;
    static final Ink KEY = Ink.MUTED;

    private static final List<Ink> RATES = List.of(Ink.GOLD, Ink.BLUE, Ink.GREEN, Ink.PURPLE, Ink.TEAL, Ink.ORANGE);
    private static final List<Style.Dash> DASHES =
            List.of(Style.Dash.DASHED, Style.Dash.SOLID, Style.Dash.DASH_DOT, Style.Dash.DOTTED);

    private ScriptInks() {}

    /** For the take at this place among them, the slowest first. */
    static Style rate(int index) {
        return Style.of(RATES.get(index)).dash(DASHES.get(index % DASHES.size()));
    }

    static String name(Take take, Words words) {
        return words.get(take.steady() ? "rate" : "rate.uneven", take.steady() ? take.fps() : Math.rint(take.fps()));
    }
}
