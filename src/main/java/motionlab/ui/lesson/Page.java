package motionlab.ui.lesson;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import motionlab.lesson.Lesson;
import motionlab.lesson.Live;
import motionlab.lesson.Prose;
import motionlab.lesson.Values;
import motionlab.setting.Settings;
import motionlab.text.Words;

/** What the parts of one step share: the session, the lesson and the look. */
record Page(LessonSession session, Lesson lesson, TextStyle style, Consumer<Node> reveal, BooleanSupplier dragging) {
    private static final String UNKNOWN = "?";

    Words words() {
        return style.appearance().words("course");
    }

    Words labWords() {
        return lesson.lab().words(style.appearance().language());
    }

    Exercises exercises() {
        return session.exercises();
    }

    /** The run on screen, unless it is still that of another lab. */
    Optional<Values> onScreen() {
        return Optional.of(session.workspace().study().outcome())
                .filter(outcome -> outcome.lab().name().equals(lesson.lab().name()))
                .map(Values::of);
    }

    /** Whether the lab has these settings, or is about to. */
    boolean shows(Settings settings) {
        return session.workspace().wanted().settings().equals(settings);
    }

    Optional<Values> valuesOf(Settings settings) {
        return exercises().valuesOf(lesson.lab(), settings);
    }

    /** Prose that follows the run on screen, and hides its results when the readouts do. */
    ProseView live(Prose prose, TextStyle look) {
        return view(
                prose,
                look,
                live -> onScreen()
                        .filter(values -> !live.isHidden(
                                session.workspace().hiddenValues().hiding(), values))
                        .map(values -> live.text(values, style.appearance().language()))
                        .orElse(UNKNOWN));
    }

    /** Prose with the values of an exercise's own settings. */
    ProseView under(Settings settings, Prose prose) {
        return view(
                prose,
                style,
                live -> valuesOf(settings)
                        .map(values -> live.text(values, style.appearance().language()))
                        .orElse(UNKNOWN));
    }

    private ProseView view(Prose prose, TextStyle look, Function<Live, String> shown) {
        return new ProseView(prose, look, shown, lesson.lab().symbols());
    }
}
