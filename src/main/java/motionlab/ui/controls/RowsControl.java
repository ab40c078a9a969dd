package motionlab.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import motionlab.setting.Choice;
import motionlab.setting.Edit;
import motionlab.setting.Parameter;
import motionlab.setting.Position;
import motionlab.setting.Rows;
import motionlab.setting.Settings;
import motionlab.setting.Vec3;
import motionlab.text.Words;
import motionlab.ui.kit.Column;
import motionlab.ui.kit.Parts;
import motionlab.ui.kit.Picker;
import motionlab.ui.kit.ValueField;
import org.kordamp.ikonli.feather.Feather;

/** A card of fields for each row of a list, such as a timeline's clips. A long list is typed as JSON instead. */
final class RowsControl {
    private static final int MOST_CARDS = 12;

    private final Binding binding;
    private final Rows type;
    private final Words window;
    private final VBox cards = Parts.styled(new Column(), "stack");
    private final List<Consumer<Settings>> cardShows = new ArrayList<>();
    private final ValueField asText;
    private List<Settings> rows = List.of();

    /** Sets one cell from a plain value, and says whether it was taken. */
    private interface Cell {
        boolean set(Object plain);
    }

    RowsControl(Binding binding, Rows type) {
        this.binding = binding;
        this.type = type;
        window = binding.words().in("window");
        asText = binding.name(new ValueField(binding.label(), 4, binding::set), "field");
    }

    ParameterControl control() {
        Button add = Parts.iconButton(
                Feather.PLUS,
                window.get("rows.add", binding.label()),
                () -> change(all -> all.add(type.rowAfter(all))));
        add.setId(binding.parameter().name() + "-add");
        return new ParameterControl(
                Parts.styled(new Column(Parts.row(binding.caption(), add), cards, asText), "stack"), this::show);
    }

    private void show(Settings settings) {
        rows = ((List<?>) settings.get(binding.parameter()))
                .stream().map(Settings.class::cast).toList();
        int count = rows.size() > MOST_CARDS ? 0 : rows.size();
        while (cardShows.size() > count) {
            cardShows.remove(cardShows.size() - 1);
            cards.getChildren().remove(cardShows.size());
        }
        while (cardShows.size() < count) {
            addCard(cardShows.size());
        }
        for (int i = 0; i < count; i++) {
            cardShows.get(i).accept(rows.get(i));
        }
        Parts.show(asText, rows.size() > MOST_CARDS);
        asText.showValue(rows.size() > MOST_CARDS ? type.text(rows) : "");
    }

    private void addCard(int index) {
        String title = window.get("rows.item", index + 1);
        Button remove = Parts.iconButton(
                Feather.TRASH_2, window.get("rows.remove", index + 1), () -> change(all -> all.remove(index)));
        VBox card = Parts.styled(
                new Column(Parts.row(Parts.rigid(title, "caption"), Parts.spacer(), remove)), "stack", "row-card");
        Consumer<Settings> show = row -> {};
        for (Parameter<?> column : type.columns()) {
            Cell commit = plain -> index < rows.size()
                    && change(all -> all.set(index, all.get(index).with(column.name(), plain)));
            show = show.andThen(addCell(
                    card, column, binding.parameter().name() + "-" + index + "-" + column.name(), title, commit));
        }
        cardShows.add(show);
        cards.getChildren().add(card);
    }

    private Consumer<Settings> addCell(VBox card, Parameter<?> column, String id, String title, Cell commit) {
        Words words = binding.words();
        String name = title + " " + column.label(words);
        Label caption = Parts.styled(Captions.of(column.label(words), Optional.empty()), "fine");
        if (column.type() instanceof Position) {
            PointFields point = new PointFields(id, name, commit::set);
            card.getChildren().addAll(Parts.row(caption), point);
            return row -> point.show((Vec3) row.get(column));
        }
        if (column.type() instanceof Choice<?> choice) {
            Picker<String> picker =
                    new Picker<>(name, choice.names(), option -> column.optionLabel(words, option), commit::set);
            picker.setId(id);
            card.getChildren().add(Parts.row(caption, picker));
            return row -> picker.showing(row.text(column));
        }
        ValueField field = Parts.styled(new ValueField(name, 4, commit::set), "number");
        field.setId(id);
        card.getChildren()
                .add(Parts.row(
                        caption, field, Parts.rigid(words.unit(column.type().unit()), "muted", "unit")));
        return row -> field.showValue(row.text(column));
    }

    private boolean change(Consumer<List<Settings>> change) {
        return binding.workspace()
                .edit(
                        settings -> {
                            List<Settings> all = new ArrayList<>(rows);
                            change.accept(all);
                            return Edit.to(settings.with(binding.parameter().name(), type.plain(all)));
                        },
                        new Object());
    }
}
