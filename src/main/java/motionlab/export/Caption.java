package motionlab.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import motionlab.experiment.Experiment;
import motionlab.experiment.Pin;
import motionlab.experiment.Sweep;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.loop.Loop;
import motionlab.paint.Area;
import motionlab.paint.Lettering;
import motionlab.paint.Surface;
import motionlab.paint.Typeface;
import motionlab.setting.Parameter;
import motionlab.setting.Settings;
import motionlab.setting.Wording;
import motionlab.text.BadInput;
import motionlab.text.Words;

/** The settings under a picture, and what its other runs are. Lines break between settings, never within one. */
final class Caption {
    /** A name, and a value that stands out from it. Either may be empty. */
    private record Item(String name, String value) {
        String text() {
            return (name + " " + value).strip();
        }
    }

    private record Placed(Item item, double left, int line) {}

    private static final double POINTS = 13;
    private static final double SMALLEST_POINTS = 8;
    private static final double GAP_EMS = 1.3;
    private static final double SPACE_EMS = 0.35;

    private final Words words;
    private final Words own;
    private final List<List<Item>> paragraphs = new ArrayList<>();
    private final List<Placed> placed = new ArrayList<>();
    private Lettering lettering;
    private int lines;

    /**
     * @param ghosts whether the picture shows pinned runs and families of curves
     * @param reserved the width to leave free at the end of the last line
     */
    Caption(Experiment experiment, Look look, boolean titled, boolean ghosts, Area room, double reserved) {
        words = experiment.lab().words(look.language());
        own = words.in(ExportOptions.SCOPE);
        Settings settings = experiment.settings();
        List<Item> main = new ArrayList<>(titled ? List.of(new Item("", words.get("title"))) : List.of());
        main.addAll(items(settings, stated(settings, experiment.lab().defaults())));
        paragraphs.add(main);
        if (ghosts) {
            experiment.sweep().filter(Sweep::isFamily).ifPresent(sweep -> paragraphs.add(family(sweep, settings)));
            experiment.pins().forEach(pin -> paragraphs.add(pinned(pin, settings)));
        }
        double points = POINTS;
        do {
            lettering = Lettering.of(Typeface.REGULAR, points * look.scale());
            arrange(room.width(), reserved);
            points *= 0.9;
        } while (height() > room.height() && points >= SMALLEST_POINTS);
    }

    double height() {
        return lines * lineHeight();
    }

    double lineHeight() {
        return lettering.lineHeight() * 1.08;
    }

    void paint(Surface surface, double left, double top, double width) {
        for (Placed each : placed) {
            Item item = each.item();
            Lettering fitted = lettering.fitting(item.text() + " ", width);
            double middle = top + (each.line() + 0.5) * lineHeight();
            surface.text(fitted, item.name(), left + each.left(), middle, Ink.MUTED);
            surface.text(fitted, item.value(), left + each.left() + valueOffset(item, fitted), middle, Ink.TEXT);
        }
    }

    String text() {
        return paragraphs.stream()
                .map(items ->
                        items.stream().map(Item::text).collect(Collectors.joining(words.get("describe.separator"))))
                .collect(Collectors.joining(" / "));
    }

    private void arrange(double width, double reserved) {
        placed.clear();
        lines = 0;
        double x = 0;
        for (List<Item> paragraph : paragraphs) {
            x = Double.POSITIVE_INFINITY;
            for (Item item : paragraph) {
                double length = valueOffset(item, lettering) + lettering.width(item.value());
                if (x + length > width) {
                    x = 0;
                    lines++;
                }
                placed.add(new Placed(item, x, lines - 1));
                x += length + GAP_EMS * lettering.pixels();
            }
        }
        lines += reserved > 0 && x + reserved > width ? 1 : 0;
    }

    /** The main settings, the two rates, and any other that is not at its default. */
    private static List<Parameter<?>> stated(Settings settings, Settings defaults) {
        List<Parameter<?>> changed = settings.differencesFrom(defaults);
        return settings.parameters().stream()
                .filter(parameter -> parameter.group() == Parameter.Group.MAIN
                        || changed.contains(parameter)
                        || Set.of(Loop.FPS.name(), Loop.FIXED_HZ.name()).contains(parameter.name()))
                .toList();
    }

    private List<Item> items(Settings settings, List<Parameter<?>> parameters) {
        return parameters.stream()
                .filter(parameter -> parameter.group() != Parameter.Group.HIDDEN
                        && parameter.matters().test(settings))
                .map(parameter ->
                        new Item(parameter.label(words), BadInput.quote(Wording.value(settings, parameter, words))))
                .toList();
    }

    private List<Item> family(Sweep sweep, Settings settings) {
        Parameter<?> parameter = settings.parameter(sweep.parameter());
        String unit = parameter.type().unit();
        return List.of(
                new Item("", own.get("caption.family")),
                new Item(
                        parameter.label(words),
                        own.get(
                                "caption.range",
                                words.amount(sweep.from().value(), unit),
                                words.amount(sweep.to().value(), unit))));
    }

    private List<Item> pinned(Pin pin, Settings live) {
        List<Item> differences = items(pin.settings(), pin.settings().differencesFrom(live));
        List<Item> items = new ArrayList<>(List.of(new Item(own.get("caption.pinned"), BadInput.quote(pin.label()))));
        // A label that was made from the differences already says them.
        differences.stream()
                .filter(item -> !items.get(0).value().contains(item.text()))
                .toList()
                .forEach(items::add);
        return items;
    }

    private static double valueOffset(Item item, Lettering lettering) {
        return item.name().isEmpty() ? 0 : lettering.width(item.name()) + SPACE_EMS * lettering.pixels();
    }
}
