package motionlab.unity.internal;

/** A line that moved the player. */
public record Write(int line, Phase phase, Kind kind, int firstFrame, int count) {
    public enum Kind {
        TRANSFORM,
        ROTATION,
        SCALE,
        BODY_POSITION,
        VELOCITY,
        FORCE,
        IMPULSE,
        CONTROLLER
    }
}
