package motionlab.labs.states;

import java.util.List;
import java.util.Optional;
import motionlab.labs.input.Reader;
import motionlab.labs.jump.Controller;
import motionlab.labs.smoothing.CameraUpdate;
import motionlab.labs.smoothing.Smoothing;
import motionlab.loop.Loop;
import motionlab.setting.Choice;
import motionlab.setting.Flag;
import motionlab.setting.Parameter;
import motionlab.setting.Quantity;
import motionlab.setting.Ratio;
import motionlab.setting.Rows;
import motionlab.setting.Settings;
import motionlab.setting.Times;
import motionlab.setting.ValueType;

/** What can be set in the states lab. */
final class StatesParameters {
    /** Who makes the machine's requests. */
    enum Player {
        /** The game stands aside while any request is typed. */
        TYPED,
        DEMO,
        PERSON
    }

    private static final Choice<GameState> STATES = new Choice<>(GameState.ALL, GameState::title);

    static final Parameter<Ratio> STEP =
            Parameter.of("step", Quantity.count(1, 5_000_000, "").slider(1, 20), 3);
    static final Parameter<GameState> STATE = Parameter.of("state", STATES, "Main");
    static final Parameter<GameState> ENTERED = Parameter.of("entered", STATES, "Ready");
    static final Rows REQUEST_ROWS = Rows.ofLists(1000, STEP, STATE);
    static final Parameter<List<Settings>> REQUESTS = Parameter.of("requests", REQUEST_ROWS, List.of());
    static final Parameter<List<Settings>> ENTER_REQUESTS =
            Parameter.of("enterRequests", Rows.ofLists(16, ENTERED, STATE), List.of());
    static final Parameter<Machine.Kind> MACHINE =
            Parameter.of("machine", Choice.of(Machine.Kind.class), "sound").main();
    static final Parameter<Boolean> SHUT_DOWN = Parameter.of("shutDown", new Flag(), false);

    static final Parameter<List<Double>> PRESSES = ofGame("presses", new Times(), List.of());
    static final Parameter<Boolean> DEMO = Parameter.of("demo", new Flag(), true)
            .when(settings -> !isTyped(settings) && settings.get(PRESSES).isEmpty());
    static final Parameter<Course.Length> COURSE = ofGame("course", Choice.of(Course.Length.class), "full");
    static final Parameter<Reader> READER =
            ofGame("reader", Choice.of(Reader.class), "latch").main();
    static final Parameter<Controller> CONTROLLER = ofGame(
                    "controller",
                    new Choice<>(List.of(Controller.NAIVE, Controller.COUNTER, Controller.ROBUST), Choice::nameOf),
                    "robust")
            .main();
    static final Parameter<Thing.Rock.Aim> ARCS = ofGame("arcs", Choice.of(Thing.Rock.Aim.class), "solved");
    static final Parameter<Smoothing> SMOOTHING =
            ofGame("smoothing", Choice.of(Smoothing.class), "interpolated").main();
    static final Parameter<CameraUpdate> CAMERA = ofGame("camera", Choice.of(CameraUpdate.class), "lateUpdate");
    static final Parameter<Film.Wobble> SQUASH = ofGame("squash", Choice.of(Film.Wobble.class), "exact");

    /** With none, the run lasts until the play is over. */
    static final Parameter<Optional<Ratio>> DURATION = Loop.OPEN_DURATION;

    static final List<Parameter<?>> ALL = Loop.parameters(
            MACHINE,
            READER,
            CONTROLLER,
            SMOOTHING,
            CAMERA,
            ARCS,
            SQUASH,
            COURSE,
            DEMO,
            PRESSES,
            REQUESTS,
            ENTER_REQUESTS,
            SHUT_DOWN,
            Loop.FPS.main(),
            Loop.FIXED_HZ,
            DURATION);

    private StatesParameters() {}

    static Player player(Settings settings) {
        if (isTyped(settings)) {
            return Player.TYPED;
        }
        return settings.get(DEMO) && settings.get(PRESSES).isEmpty() ? Player.DEMO : Player.PERSON;
    }

    private static boolean isTyped(Settings settings) {
        return !settings.get(REQUESTS).isEmpty()
                || !settings.get(ENTER_REQUESTS).isEmpty();
    }

    private static <T> Parameter<T> ofGame(String name, ValueType<T> type, Object defaultValue) {
        return Parameter.of(name, type, defaultValue).when(settings -> !isTyped(settings));
    }
}
