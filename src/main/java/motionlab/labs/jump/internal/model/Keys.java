package motionlab.labs.jump.internal.model;

/**
 * The keys as a fixed step finds them.
 *
 * @param direction −1 for left, 1 for right, and 0 for neither or both
 * @param pressed whether the jump button has gone down since the last step
 */
public record Keys(int direction, boolean held, boolean pressed) {
    static final Keys NONE = new Keys(0, false, false);
}
