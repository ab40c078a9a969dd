package motionlab.paint;

import java.util.ArrayList;
import java.util.List;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.figure.Style;

/** A figure's title and legend. The legend shares the title's line if it fits there, and wraps below it if not. */
final class Heading {
    private record Entry(Plot.Key key, double left, double middle) {}

    private final String title;
    private final Look look;
    private final Area room;
    private final Lettering titleLettering;
    private final double row;
    private final List<Entry> entries = new ArrayList<>();
    private Lettering keyLettering;
    private double height;

    Heading(Plot plot, Look look, Area room) {
        this.look = look;
        this.room = room;
        title = plot.title();
        // On screen, the corner holds the figure's own button.
        double width = room.width() - (look.interactive() ? 22 * look.scale() : 0);
        titleLettering = Lettering.of(Typeface.BOLD, 15 * look.scale()).fitting(title, width);
        row = 21 * look.scale();
        keyLettering = Lettering.of(Typeface.REGULAR, 13 * look.scale());
        arrange(plot.keys(), width);
        while (height > Math.max(2 * row, room.height() * 0.3)
                && keyLettering.pixels() > Math.max(4, 9 * look.scale())) {
            keyLettering = Lettering.of(Typeface.REGULAR, keyLettering.pixels() * 0.88);
            arrange(plot.keys(), width);
        }
    }

    double height() {
        return height + 4 * look.scale();
    }

    void paint(Surface surface) {
        surface.text(titleLettering, title, room.left(), room.top() + row / 2, Ink.TEXT);
        for (Entry entry : entries) {
            Style style = entry.key().style();
            double swatch = swatch(entry.key());
            double centre = entry.left() + swatch / 2;
            switch (entry.key().form()) {
                case LINE, STAIRS ->
                    surface.line(entry.left(), entry.middle(), entry.left() + swatch, entry.middle(), style);
                case DOTS ->
                    surface.marker(
                            centre,
                            entry.middle(),
                            style.marker(style.shape(), Math.max(7, Math.min(11, style.size()))));
                case BARS, SPANS ->
                    surface.draw(Area.around(centre, entry.middle(), swatch / 2).rounded(surface.pixels(2)), style);
            }
            double left = entry.left() + swatch + surface.pixels(5);
            String name = entry.key().name();
            surface.text(keyLettering.fitting(name, room.right() - left), name, left, entry.middle(), Ink.TEXT);
        }
    }

    private void arrange(List<Plot.Key> keys, double firstLineWidth) {
        entries.clear();
        double gap = keyLettering.pixels();
        double total = keys.stream().mapToDouble(key -> width(key) + gap).sum();
        boolean beside = titleLettering.width(title) + gap + total <= firstLineWidth;
        double x = beside ? firstLineWidth - total + gap : 0;
        double middle = beside ? row / 2 : row + keyLettering.lineHeight() / 2;
        for (Plot.Key key : keys) {
            if (!beside && x > 0 && x + width(key) > room.width()) {
                x = 0;
                middle += keyLettering.lineHeight();
            }
            entries.add(new Entry(key, room.left() + x, room.top() + middle));
            x += width(key) + gap;
        }
        height = beside || keys.isEmpty() ? row : middle + keyLettering.lineHeight() / 2;
    }

    private double width(Plot.Key key) {
        return swatch(key) + 5 * look.scale() + keyLettering.width(key.name());
    }

    private double swatch(Plot.Key key) {
        return look.scale() * (key.form() == Series.Form.LINE || key.form() == Series.Form.STAIRS ? 22 : 12);
    }
}
