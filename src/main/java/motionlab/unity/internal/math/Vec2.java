package motionlab.unity.internal.math;

import motionlab.csharp.internal.run.Formats;

/** Unity's Vector2. Its arithmetic is {@link Vec3}'s, which a z of 0 leaves exact. */
public record Vec2(float x, float y) implements Formats.Formattable {
    public static final Vec2 ZERO = new Vec2(0, 0);

    public static Vec2 of(Vec3 vector) {
        return new Vec2(vector.x(), vector.y());
    }

    public Vec3 wide() {
        return new Vec3(x, y, 0);
    }

    @Override
    public String format(String numberFormat) {
        return Formats.tuple(numberFormat.isEmpty() ? "F2" : numberFormat, x, y);
    }
}
