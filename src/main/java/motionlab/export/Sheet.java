package motionlab.export;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.experiment.Experiment;
import motionlab.experiment.Study;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.figure.Plot;
import motionlab.figure.Theme;
import motionlab.figure.View;
import motionlab.loop.Cancellation;
import motionlab.paint.Area;
import motionlab.paint.Brush;
import motionlab.paint.Framing;
import motionlab.paint.Lettering;
import motionlab.paint.Picture;
import motionlab.paint.Surface;
import motionlab.paint.Typeface;
import motionlab.text.Numbers;
import motionlab.text.Words;

/** Figures laid out for a slide or a page, with a title and the settings that made them. */
public final class Sheet {
    /** The least room, in points, in which a figure's text and axes leave space for its content. */
    private static final double TILE_WIDTH = 420;

    private static final double TILE_HEIGHT = 230;
    private static final double CAPTION_SHARE = 0.2;

    private final ExportOptions options;
    private final Words words;
    private final List<String> figures;
    private final List<Plot> plots;
    private final Look look;
    private final Area page;
    private final Caption caption;
    private final List<Area> tiles;
    private final Lettering heading;
    private final Lettering clock;
    private final double clockWidth;

    public Sheet(Study study, ExportOptions options) {
        Experiment experiment = study.experiment();
        this.options = options;
        words = experiment.lab().words(options.language());
        figures = options.figures().isEmpty() ? experiment.figureNames() : options.figures();
        plots = figures.stream()
                .map(figure -> study.plot(figure, options.language()))
                .toList();
        List<Boolean> wide = figures.stream().map(experiment::isWide).toList();
        double scale = scale(wide, options.width(), options.height());
        look = Look.of(options.theme(), options.language(), scale).highlighting(options.highlights());

        double padding = 10 * scale;
        page = new Area(0, 0, options.width(), options.height()).grown(-12 * scale);
        double textWidth = page.width() - 2 * padding;
        boolean single = figures.size() == 1;
        heading = Lettering.of(Typeface.BOLD, 24 * scale).fitting(words.get("title"), textWidth);
        clock = Lettering.of(Typeface.REGULAR, 13 * scale);
        boolean moves = plots.stream().anyMatch(Plot::moves);
        // Room for the widest time of the run, so that nothing shifts in a GIF.
        clockWidth =
                moves ? clock.width(timeText(study.outcome().run().duration()).replaceAll("\\d", "4")) : 0;
        boolean ghosts = plots.stream().anyMatch(plot -> !plot.ghosts().isEmpty());
        caption = new Caption(
                experiment, look, single, ghosts, new Area(0, 0, textWidth, page.height() * CAPTION_SHARE), clockWidth);
        double top = page.top() + (single ? 0 : heading.lineHeight() + 4 * scale);
        double bottom = Math.max(page.centreY(), page.bottom() - caption.height() - 8 * scale);
        tiles = SheetTiles.arrange(wide, Area.between(page.left(), top, page.right(), bottom), 6 * scale);
    }

    /** Draws over all of an image of the options' size. One with an alpha channel is left clear behind the figures. */
    public void paint(BufferedImage image, double time) {
        Brush brush = Brush.of(image);
        try {
            paint(brush, !image.getColorModel().hasAlpha(), time);
        } finally {
            brush.graphics().dispose();
        }
    }

    void paint(Brush brush, boolean background, double time) {
        Surface surface = new Surface(brush, look);
        if (background) {
            surface.block(new Area(0, 0, options.width(), options.height()), Ink.PAPER, 1);
        }
        Area text = new Area(
                page.left() + surface.pixels(10), page.top(), page.width() - surface.pixels(20), page.height());
        if (figures.size() > 1) {
            surface.text(heading, words.get("title"), text.left(), text.top() + heading.lineHeight() / 2, Ink.TEXT);
        }
        for (int i = 0; i < plots.size(); i++) {
            Cancellation.check(0);
            View zoomed = options.views().get(figures.get(i));
            Picture picture = new Picture(
                    plots.get(i), look, tiles.get(i), zoomed != null ? zoomed : Framing.home(plots.get(i), time));
            picture.paintStill(brush);
            picture.paintMoving(brush, time, pen -> {});
        }
        double top = text.bottom() - caption.height();
        surface.block(new Area(text.left(), top - surface.pixels(5), text.width(), surface.pixels(1)), Ink.GRID, 1);
        caption.paint(surface, text.left(), top, text.width());
        if (clockWidth > 0) {
            surface.text(
                    clock,
                    timeText(time),
                    text.right() - clockWidth,
                    text.bottom() - caption.lineHeight() / 2,
                    Ink.TEXT);
        }
    }

    Theme theme() {
        return options.theme();
    }

    String title() {
        return plots.size() == 1
                ? words.get("at", words.get("title"), plots.get(0).title())
                : words.get("title");
    }

    /** What the sheet shows, in words. */
    String description(double time) {
        return Stream.concat(plots.stream().map(Plot::title), Stream.of(caption.text(), timeText(time)))
                .collect(Collectors.joining(" / "));
    }

    /** Pixels to a point: large enough to read on a slide, but not so large that a figure is all text. */
    private static double scale(List<Boolean> wide, int width, int height) {
        double pointsAcrossSlide = wide.size() == 1 ? 1000 : wide.size() <= 3 ? 1300 : 1650;
        double scale = Math.sqrt(width * 16.0 * height / 9) / pointsAcrossSlide;
        for (Area tile : SheetTiles.arrange(wide, new Area(0, 0, width * 0.97, height * 0.85), 0)) {
            scale = Math.min(scale, Math.min(tile.width() / TILE_WIDTH, tile.height() / TILE_HEIGHT));
        }
        return scale;
    }

    private static String timeText(double time) {
        return "t = " + Numbers.fixed(time, 3) + " s";
    }
}
