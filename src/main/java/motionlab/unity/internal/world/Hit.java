package motionlab.unity.internal.world;

import motionlab.unity.internal.math.Solid;
import motionlab.unity.internal.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Unity's RaycastHit and RaycastHit2D. {@code centroid} is where the cast shape was when it hit. */
public record Hit(@Nullable Collider collider, Vec3 point, Vec3 normal, float distance, Vec3 centroid, float fraction) {
    public static final Hit NONE = new Hit(null, Vec3.ZERO, Vec3.ZERO, 0, Vec3.ZERO, 0);

    static Hit of(Collider collider, Solid.Gap gap, Vec3 centroid, float farthest) {
        return new Hit(
                collider,
                gap.point(),
                gap.normal(),
                gap.distance(),
                centroid,
                farthest > 0 ? gap.distance() / farthest : 0);
    }

    /** Wraps a 2D hit, so that the two C# types have a Java class each. */
    public record Flat(Hit hit) {}
}
