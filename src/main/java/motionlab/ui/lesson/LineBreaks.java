package motionlab.ui.lesson;

import java.util.regex.Pattern;
import motionlab.paint.Typeface;

/** Where a line may end: at a space, or between Japanese characters as far as the rules of kinsoku allow. */
final class LineBreaks {
    private static final String NEVER_FIRST = "、。，．・：；？！）］｝」』】〉》〕ー〜々ゝゞぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％…,.:;?!)]}%”’";
    private static final String NEVER_LAST = "（［｛「『【〈《〔([{“‘";
    private static final Pattern UNIT = Pattern.compile("(?:ms|s|m|cm|mm|m/s²?|Hz|fps|%)(?![A-Za-z])|[秒回個倍問]");

    private LineBreaks() {}

    static boolean allowedBefore(CharSequence text, int index) {
        if (index == 0) {
            return true;
        }
        char before = text.charAt(index - 1);
        char after = text.charAt(index);
        if (after == ' '
                || Character.isLowSurrogate(after)
                || NEVER_FIRST.indexOf(after) >= 0
                || NEVER_LAST.indexOf(before) >= 0) {
            return false;
        }
        char earlier = index > 1 ? text.charAt(index - 2) : ' ';
        if (Character.isDigit(before == ' ' ? earlier : before)
                && UNIT.matcher(text).region(index, text.length()).lookingAt()) {
            return false;
        }
        return before == ' '
                || Typeface.isJapanese(before)
                || Typeface.isJapanese(after)
                || (before == '-' && Character.isLetter(earlier) && Character.isLetter(after));
    }
}
