package motionlab.ui.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import motionlab.lab.Symbol;
import motionlab.lesson.Live;
import motionlab.lesson.Prose;
import motionlab.text.Language;
import motionlab.ui.kit.Images;
import motionlab.ui.lesson.ProseLayout.Letters;
import motionlab.ui.lesson.ProseLayout.Piece;
import motionlab.ui.lesson.ProseLayout.Placed;
import motionlab.ui.lesson.ProseLayout.Typeset;

/** Wrapped prose with formulas and live values. A refresh redoes nothing unless a value reads differently. */
final class ProseView extends Region implements Refreshing {
    private static final int MOST_WIDTHS = 4;
    private static final double WIDEST_MINIMUM_EMS = 5.5;

    private final Prose prose;
    private final TextStyle style;
    private final Function<Live, String> shown;
    private final Map<String, Symbol> symbols;
    private final List<Live> lives;
    private final Map<Double, ProseLayout> layouts = new HashMap<>();
    private final List<Run> runs = new ArrayList<>();
    private Map<List<Object>, ImageView> pictures = Map.of();
    private List<String> values = List.of();
    private List<List<Piece>> words = List.of();

    ProseView(Prose prose, TextStyle style, Function<Live, String> shown, Map<String, Symbol> symbols) {
        this.prose = prose;
        this.style = style;
        this.shown = shown;
        this.symbols = symbols;
        lives = prose.lives();
        getStyleClass().add("prose");
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
        cut(currentValues());
    }

    static ProseView of(String text, TextStyle style) {
        return new ProseView(Prose.of(text), style, live -> "", Map.of());
    }

    @Override
    public void refresh() {
        List<String> now = currentValues();
        if (!now.equals(values)) {
            cut(now);
            requestLayout();
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return Math.min(
                WIDEST_MINIMUM_EMS * style.pixels(),
                Math.ceil(words.stream().mapToDouble(ProseLayout::width).max().orElse(0)));
    }

    @Override
    protected double computePrefWidth(double height) {
        return layout(Double.POSITIVE_INFINITY).width();
    }

    @Override
    protected double computePrefHeight(double width) {
        return layout(width < 0 ? Double.POSITIVE_INFINITY : width).height();
    }

    @Override
    protected void layoutChildren() {
        List<Node> children = new ArrayList<>();
        Map<List<Object>, ImageView> kept = new HashMap<>();
        int used = 0;
        for (Placed placed : layout(getWidth()).placed()) {
            if (placed.piece() instanceof Letters letters) {
                if (used == runs.size()) {
                    runs.add(new Run());
                }
                children.add(runs.get(used++)
                        .show(letters, style.colour(letters.ink()), placed.x(), snapPositionY(placed.baseline())));
            } else if (placed.piece() instanceof Typeset typeset) {
                children.add(picture(typeset, placed, kept));
            }
        }
        pictures = kept;
        if (!children.equals(getChildren())) {
            getChildren().setAll(children);
        }
    }

    /** Painted for the screen's own pixels and put on one, so that it is never resampled. */
    private ImageView picture(Typeset typeset, Placed placed, Map<List<Object>, ImageView> kept) {
        double scale = Images.outputScale(this);
        double pixels = typeset.pixels() * scale;
        List<Object> key = List.of(typeset, scale, kept.size());
        ImageView view = pictures.get(key);
        if (view == null) {
            view = new ImageView(
                    Images.of(typeset.formula().image(pixels, style.appearance().theme())));
            view.setManaged(false);
            view.setFitWidth(view.getImage().getWidth() / scale);
            view.setFitHeight(view.getImage().getHeight() / scale);
        }
        view.setX(snapPositionX(placed.x()));
        view.setY(snapPositionY(placed.baseline()) - typeset.formula().baseline(pixels) / scale);
        kept.put(key, view);
        return view;
    }

    private List<String> currentValues() {
        return lives.stream().map(shown).toList();
    }

    private void cut(List<String> now) {
        values = now;
        words = ProseWords.of(prose, style, shown, symbols);
        layouts.clear();
        setAccessibleText(prose.plain(shown, symbols));
    }

    private ProseLayout layout(double width) {
        if (layouts.size() > MOST_WIDTHS) {
            layouts.clear();
        }
        double spacing = style.appearance().language() == Language.JAPANESE ? 1.55 : 1.42;
        return layouts.computeIfAbsent(
                width, room -> new ProseLayout(words, Math.max(room, style.pixels()), spacing * style.pixels()));
    }

    /** Its font is bound, or the stylesheet's inherited one would replace it. */
    private static final class Run {
        private final Text text = new Text();
        private final ObjectProperty<Font> font = new SimpleObjectProperty<>(text.getFont());

        Run() {
            text.setManaged(false);
            text.fontProperty().bind(font);
        }

        Text show(Letters letters, Color colour, double x, double baseline) {
            if (!letters.font().equals(font.get())) {
                font.set(letters.font());
            }
            if (!colour.equals(text.getFill())) {
                text.setFill(colour);
            }
            text.setText(letters.text());
            text.setX(x);
            text.setY(baseline);
            return text;
        }
    }
}
