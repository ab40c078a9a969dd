package motionlab.labs.smoothing;

import java.util.List;
import java.util.Optional;
import motionlab.loop.Loop;
import motionlab.setting.Choice;
import motionlab.setting.Parameter;
import motionlab.setting.Quantity;
import motionlab.setting.Ratio;

/** What can be set in the smoothing lab. */
final class SmoothingParameters {
    /** Which of the target's two poses a camera reads. */
    enum Pose {
        TRANSFORM,
        RIGIDBODY
    }

    static final Parameter<Ratio> SPEED = Parameter.of(
                    "speed", Quantity.between(0, 10_000, "m/s").slider(0, 20), 5)
            .main();
    static final Parameter<Smoothing> SMOOTHING = Parameter.of("smoothing", Choice.of(Smoothing.class), "interpolated")
            .main();
    static final Parameter<Optional<Ratio>> WALL_AT =
            Parameter.of("wallAt", Quantity.between(0, 1e6, "m").slider(0, 5).orNone(), "none");
    static final Parameter<CameraUpdate> CAMERA_UPDATE =
            Parameter.of("cameraUpdate", Choice.of(CameraUpdate.class), "lateUpdate");
    static final Parameter<Pose> CAMERA_READS = Parameter.of("cameraReads", Choice.of(Pose.class), "transform");
    static final Parameter<Easing> EASING = Parameter.of("easing", Choice.of(Easing.class), "none");
    static final Parameter<Ratio> RATE =
            Parameter.of("rate", Quantity.positive(1000, "1/s").slider(1, 30), 10);
    static final Parameter<Ratio> SLOW_FPS = Parameter.of("slowFps", Loop.FPS.type(), 15);
    static final Parameter<Ratio> FAST_FPS = Parameter.of("fastFps", Loop.FPS.type(), 120);
    static final Parameter<Ratio> CHECK_AT =
            Parameter.of("checkAt", Quantity.positive(3600, "s").slider(0.05, 1), 0.2);

    static final List<Parameter<?>> ALL = Loop.parameters(
            Loop.FPS.main(),
            Loop.FIXED_HZ.main(),
            SPEED,
            SMOOTHING,
            WALL_AT,
            CAMERA_UPDATE,
            CAMERA_READS,
            EASING,
            RATE,
            SLOW_FPS,
            FAST_FPS,
            CHECK_AT);

    private SmoothingParameters() {}
}
