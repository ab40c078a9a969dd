package motionlab.labs.jump;

import java.util.BitSet;
import motionlab.loop.Frames;

/** A body and its controller in a scene, and whether the two have locked up. */
final class Jumper {
    private static final double STILL = 1e-9;
    private static final double LOCK_SECONDS = 1;

    private final Scene scene;
    private final Frames frames;
    private final BitSet button;
    private final Body body = new Body();
    private final JumpScript script;
    private int lastBusyStep;

    Jumper(Controller controller, Scene scene, Frames frames, BitSet button) {
        this.scene = scene;
        this.frames = frames;
        this.button = button;
        script = controller.start(body, scene.tuning());
    }

    Body body() {
        return body;
    }

    JumpScript script() {
        return script;
    }

    /** FixedUpdate and then physics. Returns how many impulses were applied. */
    int step(int step) {
        int impulses = script.fixedUpdate(frames.stepSize());
        body.step(scene.gravity(), frames.stepSize(), scene.floor(step));
        if (impulses > 0 || Math.abs(body.velocity()) > STILL) {
            lastBusyStep = step;
        }
        return impulses;
    }

    void update(int frame) {
        script.update(button.get(frame));
    }

    /** The last step in which it moved or jumped. */
    int lastBusyStep() {
        return lastBusyStep;
    }

    /** After the last frame: the button is held, a step has had the chance to see that, and it has long been at rest. */
    boolean isLocked() {
        int heldSince = button.previousClearBit(frames.count()) + 1;
        return heldSince <= frames.count()
                && frames.stepsThrough(heldSince) < frames.steps()
                && (frames.steps() - lastBusyStep) * frames.stepSize() > LOCK_SECONDS + STILL;
    }
}
