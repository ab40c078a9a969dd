package motionlab.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import motionlab.lesson.ChoiceQuestion;
import motionlab.lesson.Prose;
import motionlab.lesson.Values;
import motionlab.lesson.internal.progress.Try;
import motionlab.setting.Settings;
import motionlab.ui.kit.Parts;
import org.kordamp.ikonli.feather.Feather;

/** A prediction to pick. The first pick, right or wrong, sets the run going. */
final class ChoiceCard extends Card {
    private final ChoiceQuestion question;

    ChoiceCard(Page page, ChoiceQuestion question) {
        super(page, question, "question");
        this.question = question;
        draw();
    }

    @Override
    Object state() {
        return !attempt.picked.isEmpty() && isPlaying();
    }

    private boolean isPlaying() {
        return page.shows(question.scene().settings())
                && page.session().workspace().playback().isPlaying();
    }

    @Override
    List<Node> parts() {
        Settings settings = question.scene().settings();
        List<Node> parts = new ArrayList<>(under(settings, question.ask()));
        int latest = attempt.picked.stream().reduce(-1, (earlier, later) -> later);
        for (int i = 0; i < question.options().size(); i++) {
            Button button = option(i);
            Parts.mark(button, "next", i == latest);
            parts.add(button);
        }
        if (latest >= 0) {
            ChoiceQuestion.Option option = question.options().get(latest);
            List<Node> lines = new ArrayList<>(
                    under(settings, option.feedback(), option.right() ? question.explain() : Prose.EMPTY));
            if (attempt.picked.stream()
                    .noneMatch(index -> question.options().get(index).right())) {
                lines.add(ProseView.of(
                        text(isPlaying() ? "question.watch" : "question.chooseAgain"),
                        page.style().fine()));
            }
            String tone = option.right() ? "right" : "wrong";
            parts.add(note(tone, text("question." + tone), lines));
        }
        return parts;
    }

    private Button option(int index) {
        ChoiceQuestion.Option option = question.options().get(index);
        ProseView label = page.under(question.scene().settings(), option.text());
        if (!attempt.picked.contains(index)) {
            return ContentButton.of(Feather.CIRCLE, label, () -> pick(index), "option");
        }
        String tone = option.right() ? "right" : "wrong";
        Button button = ContentButton.of(
                option.right() ? Feather.CHECK_CIRCLE : Feather.X_CIRCLE, label, () -> pick(index), "option", tone);
        button.accessibleTextProperty()
                .bind(label.accessibleTextProperty().map(name -> name + ", " + text("question." + tone + "Choice")));
        return button;
    }

    private void pick(int index) {
        if (!attempt.picked.remove(index)) {
            keepTry(index);
        }
        attempt.picked.add(index);
        if (question.options().get(index).right() && attempt.givenUp.isEmpty()) {
            page.exercises().solve(question);
        }
        page.exercises().run(page.lesson().lab(), question.scene());
        changed();
    }

    private void keepTry(int index) {
        ChoiceQuestion.Option option = question.options().get(index);
        String letter = Character.toString('A' + index);
        Optional<Values> run = page.valuesOf(question.scene().settings());
        String words = option.text()
                .plain(
                        live -> run.map(values -> live.text(values, page.words().language()))
                                .orElse("…"),
                        page.lesson().lab().symbols());
        Try.Verdict verdict = option.right() ? Try.Verdict.RIGHT : Try.Verdict.WRONG;
        page.exercises().note(question, new Try(verdict, letter + ". " + words, "", option.right() ? "" : letter));
    }
}
