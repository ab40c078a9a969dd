package motionlab.labs.input;

import static motionlab.labs.input.InputParameters.*;

import java.util.ArrayList;
import java.util.List;
import motionlab.lab.PlayButton;
import motionlab.loop.Loop;
import motionlab.setting.Edit;
import motionlab.setting.Ratio;
import motionlab.setting.Settings;
import motionlab.setting.Times;

/** What the key, the mouse and the buttons do to the list of presses. */
final class PressEdits {
    private static final double TAKE_SECONDS = 20;

    private PressEdits() {}

    static Edit played(Settings settings, double time) {
        return placed(PlayButton.withTimeToPlay(settings, time), time);
    }

    static Edit placed(Settings settings, double time) {
        return Edit.to(settings.with(PRESSES, Times.with(settings.get(PRESSES), time)));
    }

    static Edit removed(Settings settings, double time) {
        List<Double> rest = new ArrayList<>(settings.get(PRESSES));
        rest.remove(Double.valueOf(time));
        return Edit.to(settings.with(PRESSES, rest));
    }

    static Edit moved(Settings settings, double from, double to) {
        return placed(removed(settings, from).settings(), to);
    }

    static Edit cleared(Settings settings) {
        return Edit.to(settings.with(PRESSES, List.of()).with(MASH_RATE, Ratio.ZERO));
    }

    /** An empty run, long enough to play in, from its start. */
    static Edit newTake(Settings settings) {
        return Edit.to(cleared(settings).settings().with(Loop.DURATION, Ratio.of(TAKE_SECONDS)))
                .at(0)
                .andPlay();
    }
}
