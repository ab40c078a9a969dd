package motionlab.ui.command;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import motionlab.lesson.internal.search.Passage;
import motionlab.text.Words;
import motionlab.ui.kit.Fonts;
import motionlab.ui.kit.Parts;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A search over entries, the best match first. */
public final class SearchPane extends VBox {
    private static final int MOST_FOUND = 100;

    /** Something to find. The detail is shown beside it: its key, or where it is. */
    public record Entry(String label, String detail, Runnable action, Passage passage) {
        /** Found by its label and its detail. */
        public Entry(String label, String detail, Runnable action) {
            this(label, detail, action, new Passage(label + " " + detail, ""));
        }
    }

    private final CustomTextField query = Fonts.following(new CustomTextField());
    private final List<Entry> offered;
    private List<Entry> deeper = List.of();
    private final ListView<Entry> found = new ListView<>();

    /** {@code close} runs before the chosen entry does. */
    public SearchPane(List<Entry> entries, Words words, Runnable close) {
        getStyleClass().addAll("column", "palette");
        offered = entries;
        query.setPromptText(words.get("search.prompt"));
        query.setId("query");
        query.setLeft(Parts.icon(Feather.SEARCH));
        query.setAccessibleText(words.get("command.search"));
        query.textProperty().subscribe(text -> find());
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

    /** These are listed only once something has been typed. */
    public void alsoSearch(List<Entry> entries) {
        deeper = entries;
        if (!query.getText().isBlank()) {
            find();
        }
    }

    private void find() {
        String text = query.getText();
        found.getItems()
                .setAll(Stream.concat(offered.stream(), text.isBlank() ? Stream.empty() : deeper.stream())
                        .map(entry -> Map.entry(entry, entry.passage().score(text)))
                        .filter(scored -> scored.getValue() > 0)
                        .sorted(Comparator.comparing(scored -> -rank(scored.getKey(), scored.getValue())))
                        .limit(text.isBlank() ? Long.MAX_VALUE : MOST_FOUND)
                        .map(Map.Entry::getKey)
                        .toList());
        found.refresh();
        found.getSelectionModel().selectFirst();
        found.scrollTo(0);
    }

    /** A command or a lesson that has the name comes before any text about it. */
    private int rank(Entry entry, int score) {
        return offered.contains(entry) ? Integer.MAX_VALUE : score;
    }

    private void move(int direction) {
        int index = Math.max(
                0,
                Math.min(found.getItems().size() - 1, found.getSelectionModel().getSelectedIndex() + direction));
        found.getSelectionModel().select(index);
        found.scrollTo(Math.max(0, index - 4));
    }

    private final class EntryCell extends ListCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setAccessibleText(entry == null ? null : entry.label() + " " + entry.detail());
            setGraphic(entry == null ? null : view(entry));
        }

        private Node view(Entry entry) {
            Label label = Fonts.following(new Label(entry.label()));
            VBox lines = new VBox(Parts.row(label, Parts.spacer(), Parts.rigid(entry.detail(), "muted", "fine")));
            String excerpt = entry.passage().excerpt(query.getText());
            if (!excerpt.isBlank()) {
                lines.getChildren().add(Fonts.following(Parts.styled(new Label(excerpt), "muted", "fine")));
            }
            return lines;
        }
    }
}
