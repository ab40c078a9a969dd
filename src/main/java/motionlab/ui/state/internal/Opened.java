package motionlab.ui.state.internal;

import java.util.List;
import motionlab.text.Message;
import motionlab.ui.state.Cue;

/**
 * What reading has found.
 *
 * @param cue how to show it now, which for resumed work is not how its step began
 * @param notes what the user should know about how it was read
 * @param then runs on the JavaFX thread once it is on screen
 */
public record Opened(Work work, Cue cue, List<Message> notes, Runnable then) {
    public static Opened of(Work work) {
        return new Opened(work, work.origin().cue(), List.of(), () -> {});
    }

    public Opened noting(List<Message> others) {
        return new Opened(work, cue, others, then);
    }

    public Opened andThen(Runnable more) {
        return new Opened(work, cue, notes, () -> {
            then.run();
            more.run();
        });
    }
}
