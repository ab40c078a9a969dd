package motionlab.lesson.internal.search;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Some text to be found: its names, which count most, and its body. Each may hold several languages, the reader's first. */
public final class Passage {
    private static final int NAME_WEIGHT = 40;
    private static final int MOST_COUNTED = 8;
    private static final int BEFORE = 24;
    private static final int EXCERPT = 110;

    private final String names;
    private final String body;
    private final String foldedBody;

    public Passage(String names, String body) {
        this.names = folded(names);
        this.body = body.replaceAll("\\s+", " ");
        foldedBody = folded(this.body);
    }

    /** 0 unless every word of the query is in it. */
    public int score(String query) {
        int score = 1;
        for (String word : words(query)) {
            long inBody = finder(word)
                    .matcher(foldedBody)
                    .results()
                    .limit(MOST_COUNTED)
                    .count();
            int own = (finder(word).matcher(names).find() ? NAME_WEIGHT : 0) + (int) inBody;
            if (own == 0) {
                return 0;
            }
            score += own;
        }
        return score;
    }

    /** The body around the first word that it holds, or else its beginning. */
    public String excerpt(String query) {
        int found = words(query).stream()
                .flatMap(word -> finder(word).matcher(foldedBody).results().limit(1))
                .map(match -> match.start())
                .findFirst()
                .orElse(0);
        int from = Math.max(0, found - BEFORE);
        int space = body.indexOf(' ', from);
        from = from > 0 && space >= 0 && space < found ? space + 1 : from;
        int to = Math.min(body.length(), from + EXCERPT);
        return (from > 0 ? "…" : "") + body.substring(from, to) + (to < body.length() ? "…" : "");
    }

    private static List<String> words(String query) {
        return Arrays.stream(folded(Normalizer.normalize(query, Normalizer.Form.NFKC))
                        .split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static Pattern finder(String word) {
        return Pattern.compile(word, Pattern.LITERAL);
    }

    /** Case, character width and the two kinds of kana make no difference. Each letter keeps its place. */
    private static String folded(String text) {
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char plain = Normalizer.normalize(text.substring(i, i + 1), Normalizer.Form.NFKC)
                    .charAt(0);
            folded.append(plain >= 'ぁ' && plain <= 'ゖ' ? (char) (plain + 'ァ' - 'ぁ') : Character.toLowerCase(plain));
        }
        return folded.toString();
    }
}
