package motionlab.labs.spring;

import java.util.List;
import motionlab.loop.Loop;
import motionlab.setting.Choice;
import motionlab.setting.Parameter;
import motionlab.setting.Quantity;
import motionlab.setting.Ratio;
import motionlab.setting.Times;

/** What can be set in the spring lab. */
final class SpringParameters {
    private static final Quantity SCALE = Quantity.between(-1000, 1000, "").slider(0.4, 2);

    static final Parameter<Rule> RULE =
            Parameter.of("rule", Choice.of(Rule.class), "spring").main();
    static final Parameter<Ratio> PULL = Parameter.of(
                    "pull", Quantity.between(0, 100, "").logSlider(0.005, 4), 0.2)
            .main()
            .when(settings -> settings.get(RULE).isPerStep());
    static final Parameter<Ratio> DECAY = Parameter.of(
                    "decay", Quantity.between(0, 2, "").slider(0, 1), 0.8)
            .main()
            .when(settings -> settings.get(RULE).isPerStep() && settings.get(RULE) != Rule.EASE);
    static final Parameter<Ratio> OMEGA = Parameter.of(
                    "omega", Quantity.between(0, 10_000, "rad/s").logSlider(2, 120), 20)
            .main()
            .when(settings -> !settings.get(RULE).isPerStep());
    static final Parameter<Ratio> ZETA = Parameter.of(
                    "zeta", Quantity.between(0, 1000, "").slider(0, 2), 0.5)
            .main()
            .when(settings -> !settings.get(RULE).isPerStep());
    static final Parameter<Ratio> TARGET = Parameter.of("target", SCALE, 1.2).main();
    static final Parameter<Ratio> START = Parameter.of("start", SCALE, 1);
    static final Parameter<Ratio> KICK = Parameter.of(
                    "kick", Quantity.between(-1000, 1000, "").slider(-1, 1), 0)
            .when(settings -> settings.get(RULE) != Rule.EASE);
    static final Parameter<Ratio> RETUNE_HZ =
            Parameter.of("retuneHz", Quantity.between(1, 1000, "Hz").logSlider(5, 240), 100);
    static final Parameter<Ratio> GAP =
            Parameter.of("gap", Quantity.between(0, 1000, "m").slider(0, 0.4), 0.11);
    static final Parameter<List<Double>> CLICKS = Parameter.of("clicks", new Times(), List.of());
    static final Parameter<Ratio> OTHER_TARGET = Parameter.of("otherTarget", SCALE, 0.8)
            .when(settings -> !settings.get(CLICKS).isEmpty());
    static final Parameter<List<Double>> POKES = Parameter.of("pokes", new Times(), List.of());
    static final Parameter<Ratio> POKE_SPEED = Parameter.of(
                    "pokeSpeed", Quantity.between(-1000, 1000, "1/s").slider(-20, 20), 8)
            .when(settings -> !settings.get(POKES).isEmpty());

    static final List<Parameter<?>> ALL = Loop.parameters(
            RULE,
            PULL,
            DECAY,
            OMEGA,
            ZETA,
            TARGET,
            START,
            KICK,
            RETUNE_HZ,
            GAP,
            CLICKS,
            OTHER_TARGET,
            POKES,
            POKE_SPEED,
            Loop.FIXED_HZ.main(),
            Loop.FPS,
            Loop.DURATION.withDefault(2));

    private SpringParameters() {}
}
