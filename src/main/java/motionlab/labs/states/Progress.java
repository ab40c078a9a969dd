package motionlab.labs.states;

import java.util.BitSet;

/**
 * What the runner has done so far. It changes seldom, so many frames share one.
 *
 * @param touched the numbers of the things that it has collected, landed on or passed; never changed once it is here
 */
record Progress(BitSet touched, int coins, int attempt) {
    static Progress none() {
        return new Progress(new BitSet(), 0, 0);
    }

    boolean hasTouched(int thing) {
        return touched.get(thing);
    }

    Progress touching(int thing, int coinsGained) {
        BitSet more = (BitSet) touched.clone();
        more.set(thing);
        return new Progress(more, coins + coinsGained, attempt);
    }

    /** One for reaching the goal, one for every coin, and one for needing no retry. */
    int stars(long allCoins) {
        return 1 + (coins == allCoins ? 1 : 0) + (attempt == 1 ? 1 : 0);
    }

    Progress inAttempt(int number) {
        return new Progress(touched, coins, number);
    }
}
