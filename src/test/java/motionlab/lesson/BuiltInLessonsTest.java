package motionlab.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import motionlab.labs.Labs;
import motionlab.text.Language;
import motionlab.text.Resources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInLessonsTest {
    static List<String> labs() {
        return Labs.names();
    }

    @ParameterizedTest
    @MethodSource("labs")
    void passesTheCheckInEveryLanguage(String lab) {
        for (Language language : Language.values()) {
            String name = "/motionlab/lessons/" + language.code() + "/" + lab + ".md";
            Report report = LessonChecker.check(Resources.text(name), name);
            assertThat(Samples.messages(report)).isEmpty();
            assertThat(report.orThrow().lab().name()).isEqualTo(lab);
            assertThat(report.orThrow().summaryText()).isNotBlank();
        }
    }

    @ParameterizedTest
    @MethodSource("labs")
    void hasThreeQuestionsAndTwoChallenges(String lab) {
        List<Exercise> exercises =
                Lessons.builtIn(lab, Language.ENGLISH).orElseThrow().exercises();
        assertThat(exercises).filteredOn(Challenge.class::isInstance).hasSizeGreaterThanOrEqualTo(2);
        assertThat(exercises).filteredOn(each -> !(each instanceof Challenge)).hasSizeGreaterThanOrEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource("labs")
    void isTheSameLessonInBothLanguages(String lab) {
        assertThat(structure(lab, Language.JAPANESE)).containsExactlyElementsOf(structure(lab, Language.ENGLISH));
    }

    private static List<Object> structure(String lab, Language language) {
        List<Object> parts = new ArrayList<>();
        for (Step step : Lessons.builtIn(lab, language).orElseThrow().steps()) {
            parts.add(structure(step.scene()));
            Block.flatten(step.blocks()).forEach(block -> parts.add(structure(block)));
        }
        return parts;
    }

    private static Object structure(Block block) {
        if (block instanceof Block.TryIt button) {
            return structure(button.scene());
        }
        if (block instanceof ChoiceQuestion question) {
            return List.of(
                    question.id(),
                    structure(question.scene()),
                    question.options().stream()
                            .map(ChoiceQuestion.Option::right)
                            .toList());
        }
        if (block instanceof NumberQuestion question) {
            return List.of(
                    question.id(),
                    structure(question.scene()),
                    question.variants(),
                    question.answer(),
                    question.tolerance(),
                    question.slips().stream().map(NumberQuestion.Slip::value).toList());
        }
        if (block instanceof Challenge challenge) {
            return List.of(
                    challenge.id(),
                    structure(challenge.scene()),
                    challenge.free(),
                    challenge.solution(),
                    challenge.hints().size(),
                    challenge.requirements().stream()
                            .map(Challenge.Requirement::condition)
                            .toList());
        }
        return block.getClass().getSimpleName();
    }

    private static Object structure(Scene scene) {
        return List.of(
                scene.settings(),
                scene.show(),
                scene.highlight(),
                scene.controls(),
                scene.speed(),
                scene.at(),
                scene.play(),
                scene.expect());
    }
}
