package motionlab.unity.internal.math;

/** Unity's Vector2. Its arithmetic is {@link Vec3}'s, which a z of 0 leaves exact. */
public record Vec2(float x, float y) {
    public static final Vec2 ZERO = new Vec2(0, 0);

    public static Vec2 of(Vec3 vector) {
        return new Vec2(vector.x(), vector.y());
    }

    public Vec3 wide() {
        return new Vec3(x, y, 0);
    }
}
