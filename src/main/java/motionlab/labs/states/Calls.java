package motionlab.labs.states;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import motionlab.setting.Search;

/** Every call that a machine made, in order. A long run makes millions, so each is packed in an int. */
final class Calls {
    /** {@code next} is the machine's next state once the call has returned; {@code requests} if it changed that. */
    record Call(int step, GameState state, Phase phase, GameState next, boolean requests) {}

    /**
     * A step in which the machine changed state.
     *
     * @param entered the state whose Enter ran
     * @param running the state whose Exec ran after that
     */
    record Change(int step, Optional<GameState> left, GameState entered, GameState running) {
        boolean skipsEnter() {
            return entered != running;
        }
    }

    private final List<Change> changes = new ArrayList<>();
    private final int[][] counts = new int[GameState.ALL.size()][Phase.ALL.size()];
    private int[] packed = new int[256];
    private int size;

    void add(int step, GameState state, Phase phase, GameState next) {
        if (phase == Phase.EXEC && size > 0 && get(size - 1).phase() == Phase.ENTER) {
            changes.add(new Change(
                    step, changeBy(step).map(Change::running), get(size - 1).state(), state));
        }
        if (size == packed.length) {
            packed = Arrays.copyOf(packed, 2 * size);
        }
        packed[size++] = (step << 6) | (state.index() << 4) | (phase.index() << 2) | next.index();
        counts[state.index()][phase.index()]++;
    }

    int size() {
        return size;
    }

    Call get(int index) {
        int bits = packed[index];
        return new Call(
                bits >> 6,
                GameState.ALL.get((bits >> 4) & 3),
                Phase.ALL.get((bits >> 2) & 3),
                GameState.ALL.get(bits & 3),
                index > 0 ? (bits & 3) != (packed[index - 1] & 3) : (bits & 3) != GameState.READY.index());
    }

    List<Call> in(int step) {
        return IntStream.range(firstFrom(step), firstFrom(step + 1))
                .mapToObj(this::get)
                .toList();
    }

    int count(GameState state, Phase phase) {
        return counts[state.index()][phase.index()];
    }

    List<Change> changes() {
        return changes;
    }

    /** The latest change up to and including a step. */
    Optional<Change> changeBy(int step) {
        int after = Search.first(0, changes.size() - 1, i -> changes.get(i).step() > step);
        return after == 0 ? Optional.empty() : Optional.of(changes.get(after - 1));
    }

    private int firstFrom(int step) {
        return Search.first(0, size - 1, i -> packed[i] >> 6 >= step);
    }
}
