package motionlab.export;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.figure.Style;
import motionlab.figure.Theme;
import motionlab.files.Yaml;
import motionlab.formula.Formula;
import motionlab.loop.Daemon;
import motionlab.paint.Brush;
import motionlab.paint.Surface;
import motionlab.paint.Typeface;
import motionlab.text.Language;

/** Loads what a first picture needs on a spare core, while other work goes on. */
public final class WarmUp {
    private WarmUp() {}

    public static void start() {
        inBackground(() -> {
            drawAndDiscard();
            Yaml.write(Map.of("list", List.of(1)));
        });
    }

    /** For the fonts and classes of figures alone. */
    public static void figures() {
        inBackground(WarmUp::drawAndDiscard);
    }

    /** For TeX, which reads all its font tables before the first formula. */
    public static void formulas() {
        inBackground(() -> Formula.of("x_0 = \\frac{1}{2}", true).image(Surface.TEXT_POINTS, Theme.LIGHT));
    }

    private static void inBackground(Runnable loading) {
        Thread thread = Daemon.named("warm-up").newThread(loading);
        // The real work meets the same fault itself, and reports it.
        thread.setUncaughtExceptionHandler((failed, fault) -> {});
        thread.start();
    }

    private static void drawAndDiscard() {
        Brush brush = Brush.of(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB));
        Surface surface = new Surface(brush, Look.of(Theme.LIGHT, Language.ENGLISH, 1));
        for (Typeface face : List.of(Typeface.REGULAR, Typeface.BOLD)) {
            surface.text(surface.lettering(face, Surface.TEXT_POINTS), "0", 0, 10, Ink.TEXT);
        }
        surface.line(0, 0, 60, 50, Style.of(Ink.TEXT).dash(Style.Dash.DASHED));
        brush.graphics().dispose();
    }
}
