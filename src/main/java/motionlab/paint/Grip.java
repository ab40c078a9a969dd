package motionlab.paint;

import motionlab.figure.Gesture;

/** A place on a picture that answers a drag or a click. */
public record Grip(Area area, boolean dragged, Gesture.Response response) {}
