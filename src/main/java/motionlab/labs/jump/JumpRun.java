package motionlab.labs.jump;

import static motionlab.labs.jump.JumpParameters.*;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import motionlab.lab.Results;
import motionlab.lab.Run;
import motionlab.labs.jump.internal.model.Race;
import motionlab.loop.Frames;
import motionlab.loop.Loop;
import motionlab.setting.Settings;

/** The same button, given to the three controllers that only jump, and to the tuned one if it is chosen. */
public final class JumpRun implements Run {
    static final List<Controller> CONTROLLERS = List.of(Controller.NAIVE, Controller.COUNTER, Controller.ROBUST);

    private final Settings settings;
    private final Frames frames;
    private final Scene scene;
    private final BitSet button;
    private final List<Trace> traces;
    private final Optional<Race> race;
    private final Trace chosen;

    JumpRun(Settings settings) {
        this.settings = settings;
        frames = Loop.run(settings);
        scene = Scene.of(settings);
        button = Hold.framesDown(settings.get(HOLD_FROM), frames);
        race = isTuned(settings) ? Optional.of(TunedRun.race(settings, scene, frames)) : Optional.empty();
        traces = CONTROLLERS.stream()
                .map(controller -> new Trace(controller, scene, frames, button))
                .toList();
        chosen = race.map(tuned -> new Trace(tuned.play()))
                .orElseGet(() -> traces.get(CONTROLLERS.indexOf(settings.get(CONTROLLER))));
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Frames frames() {
        return frames;
    }

    Scene scene() {
        return scene;
    }

    /** The frames that find the button down. */
    BitSet button() {
        return button;
    }

    Trace trace(Controller controller) {
        return traces.get(CONTROLLERS.indexOf(controller));
    }

    Trace chosen() {
        return chosen;
    }

    Optional<Race> race() {
        return race;
    }

    @Override
    public Results results() {
        int landing = chosen.landings().nextSetBit(0);
        Results results = add(new Results().shown(race.isEmpty()), "", chosen)
                .shown(true)
                .number(
                        "launchSpeed",
                        race.isPresent()
                                ? TunedRun.feel(settings).launchSpeed(frames.stepSize())
                                : scene.tuning().launchSpeed(),
                        "m/s")
                .shown(race.isEmpty())
                .number("idealHeight", scene.idealHeight(), "m")
                .shown(isDesigned(settings))
                .number("gravity", scene.gravity(), "m/s²")
                .shown(false)
                .number("jumpPower", scene.power(), "")
                .number("landingDepth", landing < 0 ? Double.NaN : -chosen.clearance(landing), "m")
                .number(
                        "landingSpeed",
                        race.map(tuned -> tuned.play().landingSpeed())
                                .orElse(landing < 0 ? Double.NaN : -chosen.velocity(landing)),
                        "m/s")
                .number("stack", trace(Controller.NAIVE).tallestStack(), "");
        CONTROLLERS.forEach(controller -> add(results, controller.key() + ".", trace(controller)));
        TunedRun.addResults(results, race);
        return results;
    }

    private static Results add(Results results, String prefix, Trace trace) {
        return results.number(prefix + "jumps", trace.jumps(), "")
                .number(prefix + "peakHeight", trace.peakHeight(), "m")
                .flag(prefix + "locked", trace.lockStep().isPresent())
                .number(prefix + "midAirJumps", trace.midAirJumps().cardinality(), "");
    }
}
