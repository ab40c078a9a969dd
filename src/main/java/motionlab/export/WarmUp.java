package motionlab.export;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.figure.Style;
import motionlab.figure.Theme;
import motionlab.files.Yaml;
import motionlab.loop.Daemon;
import motionlab.paint.Surface;
import motionlab.paint.Typeface;
import motionlab.text.Language;

/** Loads what a first picture needs on a spare core, while the command is being read and the run computed. */
public final class WarmUp {
    private WarmUp() {}

    public static void start() {
        Thread thread = Daemon.named("warm-up").newThread(WarmUp::drawAndDiscard);
        // The export meets the same fault itself, and reports it.
        thread.setUncaughtExceptionHandler((failed, fault) -> {});
        thread.start();
    }

    private static void drawAndDiscard() {
        Graphics2D graphics = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB).createGraphics();
        Surface surface = new Surface(graphics, Look.of(Theme.LIGHT, Language.ENGLISH, 1));
        for (Typeface face : List.of(Typeface.REGULAR, Typeface.BOLD)) {
            surface.text(surface.lettering(face, Surface.TEXT_POINTS), "0", 0, 10, Ink.TEXT);
        }
        surface.line(0, 0, 60, 50, Style.of(Ink.TEXT).dash(Style.Dash.DASHED));
        graphics.dispose();
        Yaml.write(Map.of("list", List.of(1)));
    }
}
