package motionlab.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Labelled controls in a column, for dialogs. */
public final class Form extends VBox {
    public Form() {
        getStyleClass().addAll("column", "form");
    }

    /** Adds a control under its label, and returns the two together. */
    public Region field(String label, Node control) {
        Label caption = Parts.wrapping(label, "caption");
        caption.setLabelFor(control);
        VBox field = Parts.styled(new VBox(caption, control), "stack");
        getChildren().add(field);
        return field;
    }

    public void buttons(Node... buttons) {
        FlowPane row = Parts.styled(new FlowPane(buttons), "wrapping-row", "buttons");
        row.setPrefWrapLength(0);
        getChildren().add(row);
    }

    public static Button button(String id, String text, Runnable action, String... styleClasses) {
        Button button = Parts.button(text, action, styleClasses);
        button.setId(id);
        return button;
    }

    public static TextField textField(String id, String name, String text) {
        TextField field = Fonts.following(new TextField(text));
        field.setId(id);
        field.setAccessibleText(name);
        field.setPrefColumnCount(4);
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }
}
