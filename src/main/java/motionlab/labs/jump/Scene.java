package motionlab.labs.jump;

import static motionlab.labs.jump.JumpParameters.*;

import motionlab.loop.Loop;
import motionlab.setting.Settings;

/**
 * The world that every controller is put in.
 *
 * @param gain the launch speed for each unit of jump power
 * @param ledgeStep the first step past the ledge's edge
 */
record Scene(double gravity, double gain, Tuning tuning, int ledgeStep, double ledgeDrop) {
    static Scene of(Settings settings) {
        double hz = settings.number(Loop.FIXED_HZ);
        double gain = settings.get(FORCE_MODE).gain(settings.number(MASS), 1 / hz);
        double height = settings.number(JUMP_HEIGHT);
        double rise = settings.number(RISE_TIME);
        boolean designed = isDesigned(settings);
        return new Scene(
                designed ? -2 * height / (rise * rise) : settings.number(GRAVITY),
                gain,
                new Tuning(
                        designed ? 2 * height / rise : settings.number(JUMP_POWER) * gain,
                        settings.whole(SETTLE_FRAMES),
                        settings.number(JUMP_BUFFER),
                        settings.number(COYOTE_TIME)),
                settings.get(LEDGE_AT)
                        .map(at -> Math.max(1, (int)
                                Math.ceil(at.times(settings.get(Loop.FIXED_HZ)).value())))
                        .orElse(Integer.MAX_VALUE),
                settings.number(LEDGE_DROP));
    }

    Scene withPower(double power) {
        Tuning other = new Tuning(power * gain, tuning.settleFrames(), tuning.jumpBuffer(), tuning.coyoteTime());
        return new Scene(gravity, gain, other, ledgeStep, ledgeDrop);
    }

    double power() {
        return tuning.launchSpeed() / gain;
    }

    double floor(int step) {
        return step < ledgeStep ? 0 : -ledgeDrop;
    }

    /** v²/2g, the height of one jump in continuous time. */
    double idealHeight() {
        return tuning.launchSpeed() * tuning.launchSpeed() / (2 * Math.abs(gravity));
    }
}
