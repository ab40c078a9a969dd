package motionlab.unity.internal.world;

import java.util.List;
import motionlab.csharp.internal.run.Typed;
import motionlab.csharp.internal.types.Type;
import motionlab.unity.internal.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Unity's Collision and Collision2D, as one of the two colliders is told of it.
 *
 * @param normal points at {@code own}
 * @param relativeVelocity the other's less its own, before the step
 */
public record Collision(
        Type type, Collider own, Collider other, Vec3 normal, List<Vec3> points, Vec3 relativeVelocity, Vec3 impulse)
        implements Typed {
    /** Unity's ContactPoint and ContactPoint2D. */
    public record Point(@Nullable Collision collision, Vec3 point) {}

    public List<Point> contacts() {
        return points.stream().map(point -> new Point(this, point)).toList();
    }

    @Override
    public String toString() {
        return type.key();
    }
}
