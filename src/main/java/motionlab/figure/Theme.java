package motionlab.figure;

/** A set of colours for the window and its figures. */
public enum Theme {
    LIGHT,
    DARK,
    CONTRAST
}
