package motionlab.unity.internal;

import motionlab.unity.internal.math.Vec3;

/** An impulse on the player, or a velocity written that raised its upward speed. */
public record Push(int frame, int step, Phase phase, int line, Vec3 velocityChange) {}
