package motionlab.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down list of named values. Showing a value does not count as the user choosing it. */
public final class Picker<T> extends ComboBox<T> {
    private boolean showingValue;

    public Picker(String name, List<T> options, Function<T, String> label, Consumer<T> chosen) {
        setAccessibleText(name);
        getItems().setAll(options);
        setVisibleRowCount(14);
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

    public Picker<T> showing(T value) {
        showingValue = true;
        setValue(value);
        showingValue = false;
        return this;
    }
}
