package motionlab.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds what a reader would see as broken: text cut short, controls off the window, controls with no name. */
public final class Inspector {
    /** A symptom and a script's exception speak of NaN on purpose. */
    private static final Pattern ON_NAN = Pattern.compile("says NaN|NaN or too large|NaN と出る|NaN か");

    private Inspector() {}

    /** Call on the JavaFX thread, after layout. */
    public static List<String> faults(Parent root) {
        List<String> faults = new ArrayList<>();
        inspect(root, false, faults);
        return faults;
    }

    private static void inspect(Node node, boolean scrolls, List<String> faults) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Labeled label && label.getText() != null) {
            label.getChildrenUnmodifiable().stream()
                    .filter(child -> child instanceof Text text
                            && !(child instanceof FontIcon)
                            && !text.getText().equals(label.getText()))
                    .forEach(child -> faults.add("cut short: " + label.getText()));
            if (label.getText().contains("NaN")
                    && !ON_NAN.matcher(label.getText()).find()) {
                faults.add("NaN: " + label.getText());
            }
        }
        if (node instanceof Control control && node.isFocusTraversable()) {
            String name = control.getAccessibleText() != null
                    ? control.getAccessibleText()
                    : control instanceof Labeled label ? label.getText() : "";
            if ((name == null || name.isBlank()) && !(control instanceof ScrollPane)) {
                faults.add("no name: " + control);
            }
            Bounds place = node.localToScene(node.getLayoutBounds());
            Bounds holder = node.getParent().localToScene(node.getParent().getLayoutBounds());
            double right = Math.min(node.getScene().getWidth(), holder.getMaxX());
            if (place.getMaxX() > right + 2
                    || (!scrolls && place.getMaxY() > node.getScene().getHeight() + 2)) {
                faults.add("out of bounds: " + name);
            }
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable()
                    .forEach(child -> inspect(child, scrolls || node instanceof ScrollPane, faults));
        }
    }
}
