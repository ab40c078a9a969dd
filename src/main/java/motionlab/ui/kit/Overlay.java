package motionlab.ui.kit;

import java.util.Optional;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.ui.state.Appearance;
import motionlab.ui.state.Workspace;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * Shows one dialog at a time inside the window. A window of its own could hide behind the full screen, or open on the
 * wrong display in a classroom.
 */
public final class Overlay extends StackPane {
    private final Workspace workspace;
    private final Node beneath;
    private Runnable onClose = () -> {};
    private @Nullable Node focusedBefore;

    public Overlay(Workspace workspace, Node beneath) {
        this.workspace = workspace;
        this.beneath = beneath;
        getStyleClass().add("overlay");
        setVisible(false);
        setMinSize(0, 0);
        setOnMousePressed(event -> {
            if (this.equals(event.getTarget())) {
                close();
            }
        });
        workspace.appearanceProperty().map(Appearance::language).subscribe((before, now) -> close());
    }

    /** Opens a dialog that is at most this many em wide. */
    public void open(String title, Region content, double widthInEm) {
        open(title, content, widthInEm, () -> {});
    }

    public void open(String title, Region content, double widthInEm, Runnable closed) {
        close();
        onClose = closed;
        focusedBefore = getScene().getFocusOwner();
        Button dismiss = Parts.iconButton(
                Feather.X, workspace.appearance().words("window").get("close"), this::close);
        dismiss.setId("close-dialog");
        VBox card = Parts.styled(
                Parts.column(Parts.row(Parts.wrapping(title, "heading"), Parts.spacer(), dismiss), content), "dialog");
        VBox.setVgrow(content, Priority.ALWAYS);
        card.setMinSize(0, 0);
        card.setMaxSize(widthInEm * workspace.appearance().em(), Region.USE_PREF_SIZE);
        card.setAccessibleRole(AccessibleRole.DIALOG);
        card.setAccessibleText(title);
        getChildren().setAll(card);
        setVisible(true);
        // Tab then stays inside the dialog.
        beneath.setDisable(true);
        applyCss();
        firstFocusable(content).orElse(dismiss).requestFocus();
    }

    public boolean isOpen() {
        return isVisible();
    }

    public void close() {
        if (isOpen()) {
            setVisible(false);
            beneath.setDisable(false);
            if (focusedBefore != null) {
                focusedBefore.requestFocus();
            }
            focusedBefore = null;
            getChildren().clear();
            onClose.run();
            onClose = () -> {};
        }
    }

    private static Optional<Node> firstFocusable(Node node) {
        if (node.isFocusTraversable() && node.isVisible()) {
            return Optional.of(node);
        }
        return node instanceof Parent parent && node.isVisible()
                ? parent.getChildrenUnmodifiable().stream()
                        .flatMap(child -> firstFocusable(child).stream())
                        .findFirst()
                : Optional.empty();
    }
}
