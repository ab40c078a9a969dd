package motionlab.labs.oscillator.internal.model;

/** A weight's displacement from rest in metres, and its velocity in metres a second. */
public record Phase(double x, double v) {}
