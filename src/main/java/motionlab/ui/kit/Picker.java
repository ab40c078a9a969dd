package motionlab.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down list of named values. Showing a value does not count as the user choosing it. */
public final class Picker<T> extends ChoiceBox<T> {
    private static final double ARROW_EMS = 2;

    private boolean showingValue;

    public Picker(String name, List<T> options, Function<T, String> label, Consumer<T> chosen) {
        setAccessibleText(name);
        getItems().setAll(options);
        setMinWidth(0);
        setMaxWidth(Double.MAX_VALUE);
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : label.apply(value);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        Fonts.suit(this, options.stream().map(label).collect(Collectors.joining()));
        valueProperty().subscribe((before, now) -> {
            if (!showingValue && now != null) {
                chosen.accept(now);
            }
        });
    }

    /** Wide enough for every option. The skin would style the whole popup to find that out, and then try only the first. */
    @Override
    protected double computePrefWidth(double height) {
        Text ruler = new Text();
        if (lookup(".label") instanceof Labeled shown) {
            ruler.setFont(shown.getFont());
        }
        double widest = 0;
        for (T option : getItems()) {
            ruler.setText(getConverter().toString(option));
            widest = Math.max(widest, ruler.getLayoutBounds().getWidth());
        }
        return snappedLeftInset() + widest + ARROW_EMS * ruler.getFont().getSize() + snappedRightInset();
    }

    public Picker<T> showing(T value) {
        showingValue = true;
        setValue(value);
        showingValue = false;
        return this;
    }
}
