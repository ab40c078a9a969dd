package motionlab.ui.kit;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/**
 * A drop-down list of named values. Showing a value does not count as the user choosing it. It is a menu and not a ComboBox,
 * which builds a whole list view before it can be shown.
 */
public final class Picker<T> extends MenuButton {
    private final List<T> options;
    private final Function<T, String> label;
    private final Consumer<T> chosen;
    private @Nullable T value;

    public Picker(String name, List<T> options, Function<T, String> label, Consumer<T> chosen) {
        this.options = List.copyOf(options);
        this.label = label;
        this.chosen = chosen;
        getStyleClass().add("picker");
        setAccessibleText(name);
        setMaxWidth(Double.MAX_VALUE);
        Menus.fillOnOpening(this, this::items);
    }

    public List<T> options() {
        return options;
    }

    /** It has none until one is shown or set. */
    public T getValue() {
        return Objects.requireNonNull(value);
    }

    /** As the user's choice. */
    public void setValue(T choice) {
        if (!choice.equals(value)) {
            showing(choice);
            chosen.accept(choice);
        }
    }

    public Picker<T> showing(T shown) {
        if (!shown.equals(value)) {
            value = shown;
            setText(label.apply(shown));
            notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
        }
        return this;
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return attribute == AccessibleAttribute.TEXT
                ? getAccessibleText() + " " + getText()
                : super.queryAccessibleAttribute(attribute, parameters);
    }

    private List<MenuItem> items() {
        return options.stream()
                .map(option -> Menus.check(label.apply(option), option.equals(value), () -> setValue(option)))
                .toList();
    }
}
