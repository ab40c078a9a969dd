package motionlab.ui.command;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import motionlab.text.Words;
import motionlab.ui.kit.Fonts;
import motionlab.ui.kit.Parts;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A search over lessons, their steps and commands. */
public final class SearchPane extends VBox {

    /** Something to find. The detail, such as its key or its lesson, is searched too. */
    public record Entry(String label, String detail, Runnable action) {
        boolean matches(String query) {
            String text = folded(label + " " + detail);
            return Arrays.stream(folded(query).split("\\s+")).allMatch(text::contains);
        }

        private static String folded(String text) {
            return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        }
    }

    private final ListView<Entry> found = new ListView<>();

    /** {@code close} runs before the chosen entry does. */
    public SearchPane(List<Entry> entries, Words words, Runnable close) {
        getStyleClass().addAll("column", "palette");
        CustomTextField query = Fonts.following(new CustomTextField());
        query.setId("query");
        query.setLeft(Parts.icon(Feather.SEARCH));
        query.setAccessibleText(words.get("command.search"));
        query.textProperty().subscribe(text -> {
            found.getItems()
                    .setAll(entries.stream()
                            .filter(entry -> entry.matches(text))
                            .toList());
            found.getSelectionModel().selectFirst();
            found.scrollTo(0);
        });
        Runnable choose = () -> Optional.ofNullable(found.getSelectionModel().getSelectedItem())
                .ifPresent(entry -> {
                    close.run();
                    entry.action().run();
                });
        found.setPlaceholder(Parts.wrapping(words.get("search.nothing"), "muted"));
        found.setAccessibleText(words.get("search.found"));
        found.setCellFactory(list -> new EntryCell());
        found.setFocusTraversable(false);
        found.setOnMouseClicked(event -> choose.run());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            switch (event.getCode()) {
                case ENTER -> choose.run();
                case DOWN -> move(1);
                case UP -> move(-1);
                default -> {
                    return;
                }
            }
            event.consume();
        });
        getChildren().addAll(query, found);
    }

    private void move(int direction) {
        int index = Math.max(
                0,
                Math.min(found.getItems().size() - 1, found.getSelectionModel().getSelectedIndex() + direction));
        found.getSelectionModel().select(index);
        found.scrollTo(Math.max(0, index - 4));
    }

    private static final class EntryCell extends ListCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setAccessibleText(entry == null ? null : entry.label());
            setGraphic(
                    entry == null
                            ? null
                            : Parts.row(
                                    Parts.rigid(entry.label()),
                                    Parts.spacer(),
                                    Parts.rigid(entry.detail(), "muted", "fine")));
        }
    }
}
