package motionlab.ui.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import motionlab.experiment.Experiment;

/** The experiments to go back and forward to. */
final class History {
    private static final int MOST = 500;

    private final Deque<Experiment> past = new ArrayDeque<>();
    private final Deque<Experiment> future = new ArrayDeque<>();
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private Optional<Object> lastGesture = Optional.empty();

    /** Changes that belong to one gesture, such as a drag, are undone together. */
    void record(Experiment before, Object gesture) {
        if (!lastGesture.equals(Optional.of(gesture))) {
            past.push(before);
            if (past.size() > MOST) {
                past.removeLast();
            }
        }
        future.clear();
        lastGesture = Optional.of(gesture);
        publish();
    }

    Optional<Experiment> undo(Experiment current) {
        return move(past, future, current);
    }

    Optional<Experiment> redo(Experiment current) {
        return move(future, past, current);
    }

    void clear() {
        past.clear();
        future.clear();
        lastGesture = Optional.empty();
        publish();
    }

    ReadOnlyBooleanProperty canUndo() {
        return canUndo.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty canRedo() {
        return canRedo.getReadOnlyProperty();
    }

    private Optional<Experiment> move(Deque<Experiment> from, Deque<Experiment> to, Experiment current) {
        Optional<Experiment> next = Optional.ofNullable(from.poll());
        next.ifPresent(found -> to.push(current));
        lastGesture = Optional.empty();
        publish();
        return next;
    }

    private void publish() {
        canUndo.set(!past.isEmpty());
        canRedo.set(!future.isEmpty());
    }
}
