package motionlab.ui.kit;

import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A field that hands over its text on Enter or on losing the focus. Refused text turns it red; Escape takes it back. */
public final class ValueField extends TextField {
    private static final int MOST_SHORT_CHARACTERS = 6;

    private String accepted = "";

    /** {@code commit} says whether the text was taken. */
    public ValueField(String name, int columns, Predicate<String> commit) {
        setAccessibleText(name);
        setPrefColumnCount(columns);
        Fonts.following(this);
        Runnable submit = () -> {
            String typed = getText();
            String before = accepted;
            accepted = typed;
            boolean taken = typed.equals(before) || commit.test(typed);
            accepted = taken ? accepted : before;
            Parts.mark(this, "invalid", !taken);
        };
        setOnAction(event -> submit.run());
        focusedProperty().subscribe((was, focused) -> {
            if (focused) {
                Platform.runLater(this::selectIfUntouched);
            } else {
                submit.run();
                revert();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && isEdited()) {
                revert();
                event.consume();
            }
        });
    }

    /** Shows the value in force, unless the user is in the middle of typing another. */
    public void showValue(String text) {
        boolean typing = isFocused() && isEdited();
        accepted = text;
        Parts.mark(this, "long", text.length() > MOST_SHORT_CHARACTERS);
        if (!typing && isEdited()) {
            revert();
        }
    }

    /** Whether it holds text that has not been taken. */
    public boolean isEdited() {
        return !getText().equals(accepted);
    }

    private void selectIfUntouched() {
        if (isFocused() && !isEdited() && getText().length() < 16) {
            selectAll();
        }
    }

    private void revert() {
        if (isEdited()) {
            setText(accepted);
        }
        Parts.mark(this, "invalid", false);
    }
}
