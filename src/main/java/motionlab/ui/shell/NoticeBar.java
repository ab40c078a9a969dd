package motionlab.ui.shell;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.text.Language;
import motionlab.text.Words;
import motionlab.ui.kit.Form;
import motionlab.ui.kit.Parts;
import motionlab.ui.state.Chore;
import motionlab.ui.state.Delay;
import motionlab.ui.state.Notice;
import motionlab.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** Floats over the window with a problem, news, or the progress of slow work. */
final class NoticeBar extends VBox {
    private static final double NEWS_SECONDS = 7;
    private static final double BUSY_AFTER_SECONDS = 0.4;

    private final Workspace workspace;
    private final Chore chore;
    private boolean computing;

    NoticeBar(Workspace workspace, Chore chore) {
        this.workspace = workspace;
        this.chore = chore;
        getStyleClass().addAll("column", "notices");
        setMaxHeight(USE_PREF_SIZE);
        setPickOnBounds(false);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
        Delay fade = new Delay(
                NEWS_SECONDS,
                () -> workspace
                        .noticeProperty()
                        .set(workspace.noticeProperty().get().filter(Notice::problem)));
        Delay slow = new Delay(BUSY_AFTER_SECONDS, () -> showComputing(workspace.isBusy()));
        workspace.noticeProperty().subscribe((before, now) -> now.ifPresent(any -> fade.restart()));
        workspace.busyProperty().subscribe((before, busy) -> {
            if (busy) {
                slow.restart();
            } else {
                slow.cancel();
                showComputing(false);
            }
        });
        Stream.of(workspace.noticeProperty(), workspace.appearanceProperty(), chore.labelProperty())
                .forEach(property -> property.subscribe((before, now) -> refresh()));
        refresh();
    }

    private void showComputing(boolean on) {
        if (computing != on) {
            computing = on;
            refresh();
        }
    }

    private void refresh() {
        Language language = workspace.appearance().language();
        Words words = workspace.appearance().words("window");
        getChildren().clear();
        workspace.noticeProperty().get().ifPresent(notice -> {
            String text = notice.messages().stream()
                    .map(message -> message.in(language))
                    .collect(Collectors.joining("\n"));
            Button dismiss = Parts.iconButton(
                    Feather.X,
                    words.get("close"),
                    () -> workspace.noticeProperty().set(Optional.empty()));
            HBox line = line("notice", text, dismiss);
            line.getChildren().add(0, Parts.icon(notice.problem() ? Feather.ALERT_TRIANGLE : Feather.INFO));
            Parts.mark(line, "refusal", notice.problem());
        });
        chore.labelProperty().get().ifPresent(label -> {
            ProgressBar bar = new ProgressBar();
            bar.progressProperty().bind(chore.progressProperty());
            bar.setMinWidth(USE_PREF_SIZE);
            line("chore", label.in(language), bar, Form.button("cancel", words.get("cancel"), chore::cancel));
        });
        if (computing) {
            line("computing", words.get("computing"));
        }
        setVisible(!getChildren().isEmpty());
    }

    private HBox line(String id, String text, Node... trailing) {
        Label label = Parts.wrapping(text);
        label.setId(id);
        HBox line = Parts.styled(Parts.row(label), "notice");
        line.getChildren().addAll(trailing);
        line.setMaxWidth(USE_PREF_SIZE);
        getChildren().add(line);
        return line;
    }
}
