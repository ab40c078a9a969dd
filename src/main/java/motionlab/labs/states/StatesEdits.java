package motionlab.labs.states;

import static motionlab.labs.states.StatesParameters.*;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import motionlab.setting.Edit;
import motionlab.setting.Ratio;
import motionlab.setting.Settings;
import motionlab.setting.Times;

/** What the button, the actions and a click on the diagram do to the settings. */
final class StatesEdits {
    private static final double FIRST_PRESS = 0.05;

    private StatesEdits() {}

    /** A press joins the recording and replaces whatever came after it. Over the demo, it starts a play. */
    static Edit press(Settings settings, double time) {
        if (player(settings) != Player.PERSON) {
            return restart(settings, false, List.of(FIRST_PRESS));
        }
        List<Double> earlier =
                settings.get(PRESSES).stream().filter(press -> press < time).toList();
        return Edit.to(settings.with(PRESSES, Times.with(earlier, time))).andPlay();
    }

    static Edit restart(Settings settings, boolean demo, List<Double> presses) {
        return Edit.to(settings.with(DEMO, demo)
                        .with(PRESSES, presses)
                        .with(REQUESTS, List.of())
                        .with(ENTER_REQUESTS, List.of())
                        .with(DURATION, Optional.empty()))
                .at(0)
                .andPlay();
    }

    /** Adds a typed request, in place of those of later steps. */
    static Edit request(Settings settings, int step, GameState state) {
        Settings row = REQUEST_ROWS.newRow().with(STEP, Ratio.of(step, 1)).with(STATE, state);
        Stream<Settings> earlier = settings.get(REQUESTS).stream().filter(each -> each.whole(STEP) < step);
        return Edit.to(
                settings.with(REQUESTS, Stream.concat(earlier, Stream.of(row)).toList()));
    }
}
