package motionlab.ui.lesson;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.figure.Ink;
import motionlab.lesson.Lesson;
import motionlab.lesson.Lessons;
import motionlab.lesson.Progress;
import motionlab.text.Words;
import motionlab.ui.kit.Images;
import motionlab.ui.kit.Parts;
import motionlab.ui.state.Appearance;
import motionlab.ui.state.LatestJob;

/** The course as cards. It does no work until it is on screen. */
public final class HomePage extends StackPane {
    private static final double CARD_EMS = 17.5;
    private static final int MOST_COLUMNS = 5;

    private final LessonSession session;
    private final Runnable chosen;
    private final VBox content = Parts.styled(new VBox(), "home-content");
    private final GridPane grid = Parts.styled(new GridPane(), "course-grid");
    private final LatestJob loading = new LatestJob("home");
    private final Map<String, Thumbnail> thumbnails = new HashMap<>();
    private final List<Node> cards = new ArrayList<>();
    private List<Lesson> lessons = List.of();
    private Optional<Appearance> painted = Optional.empty();

    /** {@code chosen} runs after a lesson has been opened from here. */
    public HomePage(LessonSession session, Runnable chosen) {
        this.session = session;
        this.chosen = chosen;
        getStyleClass().add("home-page");
        getChildren().add(Parts.scrolling(content));
        content.setMinWidth(0);
        widthProperty().subscribe((before, now) -> arrange());
        // Only while it is in a scene, or the session would keep every page that was ever shown.
        ObservableValue<Boolean> shown = sceneProperty().map(scene -> true).orElse(false);
        Stream.<ObservableValue<?>>of(
                        sceneProperty(),
                        visibleProperty(),
                        session.workspace().appearanceProperty().when(shown),
                        session.achievementsProperty().when(shown))
                .forEach(cause -> cause.subscribe((before, now) -> load()));
    }

    /** Whether lessons are still being read or pictures painted. */
    public ReadOnlyBooleanProperty busyProperty() {
        return loading.busyProperty();
    }

    private void load() {
        if (getScene() == null || !isVisible()) {
            return;
        }
        Appearance appearance = session.workspace().appearance();
        loading.submit(
                () -> {
                    session.progress().sync();
                    return Lessons.course().stream()
                            .flatMap(lab -> Lessons.builtIn(lab, appearance.language()).stream())
                            .toList();
                },
                (read, last) -> {
                    if (last) {
                        lessons = read;
                        show(appearance);
                        if (!painted.equals(Optional.of(appearance))) {
                            painted = Optional.empty();
                            paint(0, appearance);
                        }
                    }
                },
                session.workspace()::complain);
    }

    /** One at a time, so that each appears when it is ready. */
    private void paint(int index, Appearance appearance) {
        if (index == lessons.size()) {
            painted = Optional.of(appearance);
            return;
        }
        Lesson lesson = lessons.get(index);
        double pixels = 2 * CARD_EMS * appearance.em() * Images.outputScale(this);
        loading.submit(
                () -> Thumbnail.paint(lesson, appearance, pixels),
                (image, last) -> {
                    if (last) {
                        thumbnail(lesson).show(image);
                        paint(index + 1, appearance);
                    }
                },
                session.workspace()::complain);
    }

    private void show(Appearance appearance) {
        boolean focused = isFocusWithin();
        TextStyle style = TextStyle.body(appearance);
        Words words = appearance.words("course");
        cards.clear();
        lessons.forEach(lesson -> cards.add(card(lesson, style, words)));
        cards.add(new ProgressCard(session, lessons, style));
        grid.getChildren().setAll(cards);
        content.getChildren()
                .setAll(
                        new VBox(
                                ProseView.of(
                                        words.get("home.title"), style.strong().sized(1.5)),
                                ProseView.of(words.get("home.lead"), style.inked(Ink.MUTED))),
                        grid);
        arrange();
        if (focused) {
            cards.get(0).requestFocus();
        }
    }

    private Node card(Lesson lesson, TextStyle style, Words words) {
        Progress progress = session.progress();
        String title = (cards.size() + 1) + ". " + lesson.title();
        VBox face = Parts.styled(
                new VBox(
                        thumbnail(lesson),
                        ProseView.of(title, style.strong().sized(1)),
                        ProseView.of(lesson.summaryText(), style.fine().sized(0.88)),
                        Parts.spacer(),
                        ProgressCard.meter(
                                progress.solvedIn(lesson), lesson.exercises().size(), words)),
                "course-face");
        Button card = new ContentButton(
                face,
                () -> {
                    session.openLab(lesson.lab().name(), progress.stepToResume(lesson));
                    chosen.run();
                },
                "course-card");
        card.setId("course-" + lesson.lab().name());
        card.setAccessibleText(title + ", "
                + words.get(
                        "home.solved",
                        progress.solvedIn(lesson),
                        lesson.exercises().size()));
        card.setAccessibleHelp(lesson.summaryText());
        return card;
    }

    private Thumbnail thumbnail(Lesson lesson) {
        return thumbnails.computeIfAbsent(lesson.lab().name(), lab -> new Thumbnail());
    }

    private void arrange() {
        int columns = (int) Math.max(
                1,
                Math.min(
                        MOST_COLUMNS,
                        getWidth()
                                / (CARD_EMS * session.workspace().appearance().em())));
        ColumnConstraints share = new ColumnConstraints();
        share.setPercentWidth(100.0 / columns);
        grid.getColumnConstraints().setAll(Collections.nCopies(columns, share));
        for (int i = 0; i < cards.size(); i++) {
            GridPane.setConstraints(cards.get(i), i % columns, i / columns);
        }
    }
}
