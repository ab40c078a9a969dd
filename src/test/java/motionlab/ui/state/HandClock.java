package motionlab.ui.state;

import java.util.function.DoubleConsumer;

/** Lets a test in another package move playback by hand. */
public final class HandClock {
    private HandClock() {}

    public static DoubleConsumer of(Playback playback) {
        return playback.takeClock();
    }
}
