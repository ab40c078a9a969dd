package motionlab.unity.internal;

import motionlab.unity.internal.math.Vec3;

/** A static box, turned by {@code degrees} about z. */
public record Slab(String name, Vec3 centre, Vec3 size, float degrees) {}
