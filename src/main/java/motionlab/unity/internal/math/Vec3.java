package motionlab.unity.internal.math;

import motionlab.csharp.internal.run.Formats;

/** Unity's Vector3. A Vector2 is one whose z is 0, wrapped as {@link Vec2}. */
public record Vec3(float x, float y, float z) implements Formats.Formattable {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 ONE = new Vec3(1, 1, 1);
    public static final Vec3 RIGHT = new Vec3(1, 0, 0);
    public static final Vec3 UP = new Vec3(0, 1, 0);
    public static final Vec3 FORWARD = new Vec3(0, 0, 1);
    /** Unity takes a shorter vector to have no direction. */
    public static final float EPSILON = 1e-5f;

    public static Vec3 of(double x, double y, double z) {
        return new Vec3((float) x, (float) y, (float) z);
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(float factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public Vec3 over(float divisor) {
        return new Vec3(x / divisor, y / divisor, z / divisor);
    }

    public Vec3 negated() {
        return new Vec3(-x, -y, -z);
    }

    public Vec3 scaled(Vec3 other) {
        return new Vec3(x * other.x, y * other.y, z * other.z);
    }

    /** Undoes {@link #scaled}; an axis scaled by 0 stays 0. */
    public Vec3 unscaled(Vec3 other) {
        return new Vec3(other.x == 0 ? 0 : x / other.x, other.y == 0 ? 0 : y / other.y, other.z == 0 ? 0 : z / other.z);
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    public float dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public float length() {
        return (float) Math.sqrt(dot(this));
    }

    public Vec3 normalized() {
        float length = length();
        return length > EPSILON ? over(length) : ZERO;
    }

    public Vec3 lerp(Vec3 to, float share) {
        return new Vec3(x + (to.x - x) * share, y + (to.y - y) * share, z + (to.z - z) * share);
    }

    public float get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 with(int axis, float value) {
        return new Vec3(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
    }

    public Vec3 flat() {
        return new Vec3(x, y, 0);
    }

    public boolean isFinite() {
        return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
    }

    @Override
    public String format(String numberFormat) {
        return Formats.tuple(numberFormat.isEmpty() ? "F2" : numberFormat, x, y, z);
    }
}
