package motionlab.unity.internal;

import motionlab.unity.internal.math.Vec3;

/** The second object. It moves by its velocity in each fixed step. */
public record Target(Vec3 position, Vec3 velocity, boolean interpolated) {}
