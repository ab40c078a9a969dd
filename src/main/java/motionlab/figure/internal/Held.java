package motionlab.figure.internal;

import java.util.function.Function;
import motionlab.figure.Gesture;
import motionlab.setting.Edit;
import motionlab.setting.Settings;

/** A drag that also does something when the pointer lets go. */
public record Held(Gesture.Response drag, Function<Settings, Edit> release) implements Gesture.Response {
    @Override
    public Edit to(Gesture gesture) {
        return drag.to(gesture);
    }
}
