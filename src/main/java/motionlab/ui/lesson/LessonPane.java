package motionlab.ui.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import motionlab.lesson.Block;
import motionlab.lesson.Exercise;
import motionlab.lesson.Lesson;
import motionlab.lesson.NumberQuestion;
import motionlab.lesson.Step;
import motionlab.text.Words;
import motionlab.ui.kit.Column;
import motionlab.ui.kit.Parts;
import motionlab.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** One step of the open lesson, beside the lab. */
public final class LessonPane extends VBox {
    private static final double TEXT_EMS = 1.08;

    private final LessonSession session;
    private final VBox body = Parts.styled(new Column(), "lesson-body");
    private final ScrollPane scroller = Parts.scrolling(body);
    private final Dragging dragging = new Dragging(this);
    private final StepFooter footer;
    private List<Object> place = List.of();

    public LessonPane(LessonSession session) {
        this.session = session;
        footer = new StepFooter(session);
        getStyleClass().add("lesson-pane");
        setVgrow(scroller, Priority.ALWAYS);
        scroller.setFocusTraversable(true);
        scroller.setPrefViewportHeight(1);
        body.setMinWidth(0);
        getChildren().addAll(scroller, footer);

        Workspace workspace = session.workspace();
        Stream.of(
                        workspace.studyProperty(),
                        workspace.busyProperty(),
                        workspace.playback().playingProperty(),
                        workspace.hiddenValues().hiddenProperty(),
                        session.exercises().changesProperty(),
                        dragging.goingProperty())
                .forEach(property -> property.subscribe((before, now) -> Refreshing.all(body)));
        // Later, because the step has yet to set the lab up.
        workspace.openingsProperty().subscribe((before, now) -> Platform.runLater(this::poseLeadingQuestion));
        session.achievementsProperty().subscribe((before, now) -> footer.update());
        session.movesProperty().subscribe((before, now) -> rebuild());
        workspace.appearanceProperty().subscribe((before, now) -> {
            // A new language moves the session, which rebuilds the pane.
            if (before.language() == now.language()) {
                rebuild();
            }
        });
        rebuild();
    }

    private void rebuild() {
        boolean focused = body.isFocusWithin();
        TextStyle style = TextStyle.body(session.workspace().appearance()).sized(TEXT_EMS);
        Words words = style.appearance().words("course");
        scroller.setAccessibleText(words.get("pane"));
        body.getChildren().clear();
        if (!session.mistakes().isEmpty()) {
            body.getChildren().add(MistakesView.of(session, style));
        }
        session.lesson()
                .ifPresent(lesson ->
                        addStep(new Page(session, lesson, style, this::reveal, dragging.goingProperty()::get)));
        if (body.getChildren().isEmpty() && session.file().isEmpty()) {
            body.getChildren().add(ProseView.of(words.get("noLesson"), style.fine()));
        }
        footer.update();
        List<Object> now = List.of(
                session.file(),
                session.lesson().map(Lesson::lab),
                session.stepProperty().get(),
                session.mistakes());
        if (!now.equals(place)) {
            scroller.setVvalue(0);
        }
        place = now;
        if (focused) {
            scroller.requestFocus();
        }
    }

    private void addStep(Page page) {
        Step step = session.currentStep().orElseThrow();
        VBox heading = new Column(
                ProseView.of(page.lesson().title(), page.style().fine()),
                page.live(step.title(), page.style().strong().sized(1.3)));
        HomeworkParts.name(page, step).ifPresent(body.getChildren()::add);
        body.getChildren().addAll(heading, new BlockViews(page).column(step.blocks()));
        if (session.stepProperty().get() + 1 < session.stepCount()) {
            return;
        }
        HomeworkParts.handIn(page).ifPresent(body.getChildren()::add);
        Optional<LessonSession.Entry> following = session.following();
        if (following.isPresent()) {
            ProseView label = ProseView.of(
                    page.words().get("nextLesson", following.get().title()),
                    page.style().sized(1).strong());
            body.getChildren().add(ContentButton.of(Feather.ARROW_RIGHT, label, session::next, "next-lesson"));
        } else if (session.file().isEmpty()) {
            body.getChildren()
                    .add(ProseView.of(
                            page.words().get("courseEnd"), page.style().fine()));
        }
    }

    /** A question opens by itself unless something above it needs the step's own numbers on the stage. */
    private void poseLeadingQuestion() {
        session.currentStep()
                .filter(step -> session.workspace()
                        .wanted()
                        .settings()
                        .equals(step.scene().settings()))
                .flatMap(step -> Block.flatten(step.blocks())
                        .filter(block -> block instanceof Exercise
                                || block instanceof Block.TryIt
                                || block.texts().stream()
                                        .anyMatch(text -> !text.lives().isEmpty()))
                        .findFirst())
                .ifPresent(block -> {
                    if (block instanceof NumberQuestion question) {
                        session.exercises().pose(session.lesson().orElseThrow().lab(), question);
                    }
                });
    }

    private void reveal(Node node) {
        if (node.getScene() != null) {
            applyCss();
            layout();
            Parts.reveal(scroller, node);
        }
    }
}
