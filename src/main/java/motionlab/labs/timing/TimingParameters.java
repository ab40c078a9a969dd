package motionlab.labs.timing;

import java.util.List;
import motionlab.loop.Loop;
import motionlab.setting.Parameter;
import motionlab.setting.Quantity;
import motionlab.setting.Ratio;

/** What can be set in the timing lab, beyond the frame loop itself. */
final class TimingParameters {
    static final Parameter<Ratio> WINDOW = Parameter.of(
                    "window", Quantity.between(0.001, 3600, "s").logSlider(0.05, 5), 0.2)
            .main();
    static final Parameter<List<Ratio>> DISPLAYS = Parameter.of("displays", new Rates(), List.of(30, 60, 144, 240));

    static final List<Parameter<?>> ALL =
            Loop.parameters(Loop.FPS.main(), Loop.FIXED_HZ.main(), Loop.TIME_SCALE.main(), WINDOW, DISPLAYS);

    private TimingParameters() {}
}
