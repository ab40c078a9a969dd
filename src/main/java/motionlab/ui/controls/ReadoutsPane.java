package motionlab.ui.controls;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import motionlab.experiment.Study;
import motionlab.lab.Lab;
import motionlab.lab.Outcome;
import motionlab.lab.Results;
import motionlab.text.Language;
import motionlab.text.Words;
import motionlab.ui.kit.Column;
import motionlab.ui.kit.Parts;
import motionlab.ui.state.Workspace;

/** The run's results, with those of the pinned runs beneath each. */
public final class ReadoutsPane {
    private record Readout(VBox node, Label value, Label pinned) {}

    private final Workspace workspace;
    private final Pane holder;
    private final Map<String, Readout> readouts = new LinkedHashMap<>();
    private double em;
    private Words words = new Words(Language.ENGLISH, Words.COMMON);

    private ReadoutsPane(Workspace workspace, Pane holder) {
        this.workspace = workspace;
        this.holder = Parts.styled(holder, "readouts");
        Stream.of(
                        workspace.studyProperty(),
                        workspace.cueProperty(),
                        workspace.hiddenValues().hiddenProperty(),
                        workspace.appearanceProperty(),
                        holder.visibleProperty())
                .forEach(property -> property.subscribe((before, now) -> refresh()));
        refresh();
    }

    /** One under another, for the side panel. */
    static Region list(Workspace workspace) {
        return new ReadoutsPane(workspace, new Column()).holder;
    }

    /** Side by side, for presenting. */
    public static Region strip(Workspace workspace) {
        FlowPane holder = Parts.styled(new FlowPane(), "strip");
        holder.setVisible(false);
        return new ReadoutsPane(workspace, holder).holder;
    }

    private void refresh() {
        if (!holder.isVisible()) {
            return;
        }
        Study study = workspace.study();
        Lab<?> lab = study.experiment().lab();
        Words now = lab.words(workspace.appearance().language());
        Set<String> highlights = workspace.cueProperty().get().highlights();
        List<Results.Result> shown = study.outcome().results().all().stream()
                .filter(result ->
                        (result.shown() || highlights.contains(result.name())) && !(result.value() instanceof Map))
                .toList();
        if (!now.equals(words)
                || em != workspace.appearance().em()
                || !shown.stream().map(Results.Result::name).toList().equals(List.copyOf(readouts.keySet()))) {
            words = now;
            em = workspace.appearance().em();
            readouts.clear();
            shown.forEach(result -> readouts.put(result.name(), readout(result, lab)));
            holder.getChildren()
                    .setAll(readouts.values().stream().map(Readout::node).toList());
        }
        List<Results> pinned = study.pinned().stream().map(Outcome::results).toList();
        for (Results.Result result : shown) {
            Readout readout = Objects.requireNonNull(readouts.get(result.name()));
            readout.value().setText(text(result));
            readout.value().setAccessibleText(result.label(words) + " " + text(result));
            readout.pinned()
                    .setText(IntStream.range(0, pinned.size())
                            .mapToObj(
                                    i -> PinsPane.tag(study.experiment().pins().get(i)) + " "
                                            + text(pinned.get(i).get(result.name())))
                            .collect(Collectors.joining("  ·  ")));
            Parts.show(readout.pinned(), !pinned.isEmpty());
            Parts.mark(readout.node(), "spoken-of", highlights.contains(result.name()));
        }
    }

    private String text(Results.Result result) {
        return workspace.hiddenValues().hidden().reveal(result.name(), result.text(words));
    }

    private Readout readout(Results.Result result, Lab<?> lab) {
        Label value = Parts.wrapping("", "bold");
        value.setMaxWidth(9 * workspace.appearance().em());
        value.setId("result-" + result.name());
        value.setCursor(Cursor.HAND);
        value.setOnMouseClicked(event -> workspace.hiddenValues().toggle(result.name()));
        Label pinned = Parts.wrapping("", "muted", "pinned");
        pinned.setMaxWidth(Double.MAX_VALUE);
        Label caption = Captions.of(
                result.label(words), Optional.ofNullable(lab.symbols().get(result.name())));
        if (holder instanceof FlowPane) {
            caption.setPrefWidth(Region.USE_COMPUTED_SIZE);
        }
        return new Readout(Parts.styled(new Column(Parts.row(caption, value), pinned), "readout"), value, pinned);
    }
}
