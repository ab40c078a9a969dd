package motionlab.setting;

import java.util.function.IntPredicate;

/** Binary search over anything that is numbered. */
public final class Search {
    private Search() {}

    /** The first number from {@code from} to {@code to} that passes, or {@code to + 1}. All later ones must pass too. */
    public static int first(int from, int to, IntPredicate passes) {
        int low = from;
        int high = to + 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
