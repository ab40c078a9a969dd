package motionlab.paint;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import motionlab.figure.Axis;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.figure.Pen;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.figure.Style;
import motionlab.figure.View;

/** A plot laid out at one size and view. The still part is painted once, and the moving part over it for each time. */
public final class Picture {
    private static final double PADDING_POINTS = 10;
    private static final double GHOST_LANE_SHIFT = 0.36;

    private final Plot plot;
    private final Look look;
    private final Heading heading;
    private final AxesPainter axes;
    private final List<Grip> stillGrips = new ArrayList<>();
    private final List<Grip> movingGrips = new ArrayList<>();
    private List<Area> stillText = List.of();

    public Picture(Plot plot, Look look, Area area, View view) {
        this.plot = plot;
        this.look = look;
        double padding = PADDING_POINTS * look.scale();
        Area room = new Area(
                area.left() + padding, area.top() + padding / 2, area.width() - 2.2 * padding, area.height() - padding);
        heading = new Heading(plot, look, room);
        Area rest =
                new Area(room.left(), room.top() + heading.height(), room.width(), room.height() - heading.height());
        axes = new AxesPainter(plot, look, rest, view);
    }

    /** Paints a whole plot at a time, in its home view. The background is left as it is. */
    public static void paint(Graphics2D graphics, Plot plot, Look look, Area area, double time) {
        paint(Brush.of(graphics), plot, look, area, time);
    }

    public static void paint(Brush brush, Plot plot, Look look, Area area, double time) {
        Picture picture = new Picture(plot, look, area, Framing.home(plot, time));
        picture.paintStill(brush);
        picture.paintMoving(brush, time, pen -> {});
    }

    public Viewport viewport() {
        return axes.viewport();
    }

    /** The only part that {@link #paintMoving} touches. */
    public Area movingArea() {
        return viewport().area().grown(3 * look.scale());
    }

    public void paintStill(Graphics2D graphics) {
        paintStill(Brush.of(graphics));
    }

    public void paintStill(Brush brush) {
        Surface surface = new Surface(brush, look);
        heading.paint(surface);
        axes.paint(surface);
        stillGrips.clear();
        Labels labels = new Labels(surface, viewport().area(), List.of());
        Pen pen = new SurfacePen(surface, viewport(), labels, stillGrips);
        surface.clipped(viewport().area(), () -> plot.behindDrawings().forEach(drawing -> drawing.accept(pen)));
        surface.clipped(movingArea(), () -> {
            double shift = plot.y().kind() == Axis.Kind.NAMES ? GHOST_LANE_SHIFT : 0;
            for (Plot.Ghost ghost : plot.ghosts()) {
                Surface faint = ghostly(surface, ghost, shift == 0 ? 0.8 : 0.45);
                ghost.plot().series().forEach(series -> new SeriesPainter(faint, viewport(), series, shift).paint());
            }
            for (Series series : plot.series()) {
                Surface target = look.highlights().contains(series.subject()) ? surface.glowing() : surface;
                new SeriesPainter(target, viewport(), series, 0).paint();
            }
            plot.stillDrawings().forEach(drawing -> drawing.accept(pen));
            stillText = labels.paint();
        });
    }

    public void paintMoving(Graphics2D graphics, double time, Consumer<Pen> overlay) {
        paintMoving(Brush.of(graphics), time, overlay);
    }

    /** {@code overlay} is drawn last, for measuring tools. */
    public void paintMoving(Brush brush, double time, Consumer<Pen> overlay) {
        Surface surface = new Surface(brush, look);
        movingGrips.clear();
        Labels labels = new Labels(surface, viewport().area(), stillText);
        Pen pen = new SurfacePen(surface, viewport(), labels, movingGrips);
        surface.clipped(movingArea(), () -> {
            for (Plot.Ghost ghost : plot.ghosts()) {
                Pen faint = new SurfacePen(ghostly(surface, ghost, 1), viewport(), null, new ArrayList<>());
                ghost.plot().bodyDrawings().forEach(drawing -> drawing.draw(faint, time));
            }
            if (plot.hasTimeAxis()) {
                Area area = viewport().area();
                double width = surface.lineWidth(Style.of(Ink.TEXT).width(1.25));
                Area cursor = new Area(viewport().pixelX(time) - width / 2, area.top(), width, area.height());
                if (cursor.overlaps(movingArea())) {
                    surface.draw(cursor.shape(), Style.area(Ink.TEXT, 0.75));
                }
                pen.marker(
                        time,
                        viewport().valueY(viewport().area().top()),
                        Style.of(Ink.TEXT).marker(Style.Shape.TRIANGLE_DOWN, 9));
            }
            plot.movingDrawings().forEach(drawing -> drawing.draw(pen, time));
            labels.paint();
            Labels onTop = new Labels(surface, viewport().area(), List.of());
            overlay.accept(new SurfacePen(surface, viewport(), onTop, movingGrips));
            onTop.paint();
        });
    }

    /** The places that answered a drag or a click when last painted, the topmost last. */
    public List<Grip> grips() {
        return Stream.concat(stillGrips.stream(), movingGrips.stream()).toList();
    }

    /** Ghosts keep each quantity's colour and take their own dash, unless they are a family in one colour. */
    private static Surface ghostly(Surface surface, Plot.Ghost ghost, double size) {
        Style own = ghost.style();
        return surface.restyled(
                style -> style.ink(own.ink() == Ink.MUTED || style.ink() == Ink.PAPER ? style.ink() : own.ink())
                        .dash(own.dash())
                        .faded(own.opacity())
                        .filled(style.fill() * 0.6)
                        .width(style.width() * size));
    }
}
