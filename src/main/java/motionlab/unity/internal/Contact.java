package motionlab.unity.internal;

import motionlab.unity.internal.math.Vec3;

/** The player began or ceased to touch something. The normal points at the player. */
public record Contact(int frame, int step, String other, boolean trigger, boolean began, Vec3 point, Vec3 normal) {}
