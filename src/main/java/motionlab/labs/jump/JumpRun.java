package motionlab.labs.jump;

import static motionlab.labs.jump.JumpParameters.*;

import java.util.BitSet;
import java.util.List;
import motionlab.lab.Results;
import motionlab.lab.Run;
import motionlab.loop.Frames;
import motionlab.loop.Loop;
import motionlab.setting.Settings;

/** The same button, given to all three controllers. */
public final class JumpRun implements Run {
    static final List<Controller> CONTROLLERS = List.of(Controller.values());

    private final Settings settings;
    private final Frames frames;
    private final Scene scene;
    private final BitSet button;
    private final List<Trace> traces;

    JumpRun(Settings settings) {
        this.settings = settings;
        frames = Loop.run(settings);
        scene = Scene.of(settings);
        button = Hold.framesDown(settings.get(HOLD_FROM), frames);
        traces = CONTROLLERS.stream()
                .map(controller -> new Trace(controller, scene, frames, button))
                .toList();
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
        return trace(settings.get(CONTROLLER));
    }

    @Override
    public Results results() {
        Trace chosen = chosen();
        int landing = chosen.landings().nextSetBit(0);
        Results results = add(new Results(), "", chosen)
                .number("launchSpeed", scene.tuning().launchSpeed(), "m/s")
                .number("idealHeight", scene.idealHeight(), "m")
                .shown(settings.get(DESIGN))
                .number("gravity", scene.gravity(), "m/s²")
                .shown(false)
                .number("jumpPower", scene.power(), "")
                .number("landingDepth", landing < 0 ? Double.NaN : -chosen.clearance(landing), "m")
                .number("landingSpeed", landing < 0 ? Double.NaN : -chosen.velocity(landing), "m/s")
                .number("stack", trace(Controller.NAIVE).tallestStack(), "");
        CONTROLLERS.forEach(controller -> add(results, controller.key() + ".", trace(controller)));
        return results;
    }

    private static Results add(Results results, String prefix, Trace trace) {
        return results.number(prefix + "jumps", trace.jumps(), "")
                .number(prefix + "peakHeight", trace.peakHeight(), "m")
                .flag(prefix + "locked", trace.lockStep().isPresent())
                .number(prefix + "midAirJumps", trace.midAirJumps().cardinality(), "");
    }
}
