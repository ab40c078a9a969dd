package motionlab.unity.internal;

/** Which engine moves the player. */
public enum Body {
    NONE,
    THREE_D,
    TWO_D
}
