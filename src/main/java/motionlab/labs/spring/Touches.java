package motionlab.labs.spring;

import static motionlab.labs.spring.SpringParameters.*;

import java.util.List;
import motionlab.loop.Loop;
import motionlab.setting.Edit;
import motionlab.setting.Parameter;
import motionlab.setting.Ratio;
import motionlab.setting.Settings;
import motionlab.setting.Times;
import motionlab.text.BadInput;

/** Records clicks and pokes at the playback time. Like a tape, it records over any that came later. */
final class Touches {
    private static final double TIME_TO_WATCH = 1.5;
    private static final double LONGEST_RUN = 3600;

    private Touches() {}

    static Edit switchTarget(Settings settings, double time) {
        return record(settings, CLICKS, time);
    }

    static Edit poke(Settings settings, double time) {
        if (settings.get(RULE) == Rule.EASE) {
            throw BadInput.of("spring", "poke.ease");
        }
        return record(settings, POKES, time);
    }

    static Edit clear(Settings settings) {
        return Edit.to(settings.with(CLICKS, List.of()).with(POKES, List.of()));
    }

    private static Edit record(Settings settings, Parameter<List<Double>> list, double time) {
        Settings cut = settings;
        for (Parameter<List<Double>> each : List.of(CLICKS, POKES)) {
            cut = cut.with(
                    each, settings.get(each).stream().filter(at -> at <= time).toList());
        }
        double needed = Math.min(LONGEST_RUN, Math.ceil(time + TIME_TO_WATCH));
        return Edit.to(cut.with(list, Times.with(cut.get(list), time))
                        .with(Loop.DURATION, settings.get(Loop.DURATION).max(Ratio.of(needed))))
                .andPlay();
    }
}
