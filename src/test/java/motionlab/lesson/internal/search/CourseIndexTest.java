package motionlab.lesson.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import motionlab.lesson.Lessons;
import motionlab.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CourseIndexTest {
    private static final List<List<CourseIndex.Item>> INDEXES = Stream.of(Language.values())
            .map(language -> CourseIndex.of(Lessons.builtIn("states", language).orElseThrow(), language))
            .toList();

    @ParameterizedTest
    @CsvSource({
        "FixedUpdate, timing",
        "GetKeyDown, input",
        "ｌｅｒｐ, smoothing",
        "jitter, timing",
        "angle, cannon",
        "コヨーテ, jump",
        "こよーて, jump",
        "貫通, tunnelling",
        "through wall, tunnelling"
    })
    void aWordOfEitherLanguageFindsItsLessonInBoth(String query, String lesson) {
        for (List<CourseIndex.Item> index : INDEXES) {
            assertThat(index.stream()
                            .filter(item -> item.passage().score(query) > 0)
                            .sorted(Comparator.comparing(item -> -item.passage().score(query)))
                            .flatMap(item -> item.target() instanceof CourseIndex.AtStep at
                                    ? Stream.of(at.lesson().id())
                                    : Stream.empty())
                            .limit(3))
                    .contains(lesson);
        }
    }

    @Test
    void everyWordMustBeThereAndTheExcerptShowsTheFirst() {
        Passage passage = new Passage("Title", "one two three four five six seven eight nine (ten)");
        assertThat(passage.score("title eleven")).isZero();
        assertThat(passage.score("title")).isGreaterThan(passage.score("two"));
        assertThat(passage.excerpt("(TEN")).isEqualTo("…six seven eight nine (ten)");
    }
}
