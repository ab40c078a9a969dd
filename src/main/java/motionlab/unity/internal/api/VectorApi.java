package motionlab.unity.internal.api;

import static motionlab.unity.internal.api.Vectors.at;
import static motionlab.unity.internal.api.Vectors.method;
import static motionlab.unity.internal.api.Vectors.self;

import java.util.List;
import java.util.function.UnaryOperator;
import motionlab.csharp.internal.library.Strings;
import motionlab.csharp.internal.run.Arguments;
import motionlab.csharp.internal.run.Formats;
import motionlab.csharp.internal.types.Library;
import motionlab.csharp.internal.types.Table;
import motionlab.unity.internal.math.Easing;
import motionlab.unity.internal.math.Vec2;
import motionlab.unity.internal.math.Vec3;
import motionlab.unity.internal.world.Level;

/** Vector2 and Vector3. */
final class VectorApi {
    /** How the parameters of each SmoothDamp can end. */
    static final List<String> DAMPING = List.of(
            "float smoothTime, float maxSpeed = Infinity)", "float smoothTime, float maxSpeed, float deltaTime)");

    private VectorApi() {}

    static void define(Library library) {
        library.struct("Vector2", Vec2.ZERO, t -> {
            shared(t, "Vector2", 2);
            plane(t);
        });
        library.struct("Vector3", Vec3.ZERO, t -> {
            shared(t, "Vector3", 3);
            space(t);
        });
    }

    private static void shared(Table t, String name, int size) {
        UnaryOperator<String> row = text -> text.replace("#", name);
        for (int i = 0; i < size; i++) {
            int axis = i;
            t.property(
                    "float " + "xyz".charAt(axis),
                    a -> self(a).get(axis),
                    a -> become(a, self(a).with(axis, a.number(0))));
        }
        t.property(
                "float this[](int index)",
                a -> self(a).get(axis(a, size)),
                a -> become(a, self(a).with(axis(a, size), a.number(1))));
        constant(t, name, "zero", Vec3.ZERO);
        constant(t, name, "one", Vec3.ONE);
        constant(t, name, "up", Vec3.UP);
        constant(t, name, "down", new Vec3(0, -1, 0));
        constant(t, name, "right", Vec3.RIGHT);
        constant(t, name, "left", new Vec3(-1, 0, 0));
        constant(t, name, "positiveInfinity", Vec3.ONE.times(Float.POSITIVE_INFINITY));
        constant(t, name, "negativeInfinity", Vec3.ONE.times(Float.NEGATIVE_INFINITY));
        t.property("float magnitude", a -> self(a).length());
        t.property("float sqrMagnitude", a -> self(a).dot(self(a)));
        Vectors.property(t, name + " normalized", a -> self(a).normalized());
        t.action("mutating void Normalize()", a -> become(a, self(a).normalized()));
        t.action(row.apply("mutating void Scale(# scale)"), a -> become(a, self(a).scaled(at(a, 0))));
        t.method(
                "string ToString(string format)",
                a -> a.machine().text(Formats.plain(a.machine(), a.self(Object.class), a.text(0))));
        method(t, row.apply("static # op_Addition(# a, # b)"), a -> at(a, 0).plus(at(a, 1)));
        method(t, row.apply("static # op_Subtraction(# a, # b)"), a -> at(a, 0).minus(at(a, 1)));
        method(t, row.apply("static # op_UnaryNegation(# a)"), a -> at(a, 0).negated());
        method(t, row.apply("static # op_Multiply(# a, float d)"), a -> at(a, 0).times(a.number(1)));
        method(t, row.apply("static # op_Multiply(float d, # a)"), a -> at(a, 1).times(a.number(0)));
        method(t, row.apply("static # op_Division(# a, float d)"), a -> at(a, 0).over(a.number(1)));
        t.method(row.apply("static bool op_Equality(# a, # b)"), a -> distance(a) < Vec3.EPSILON);
        t.method(row.apply("static bool op_Inequality(# a, # b)"), a -> !(distance(a) < Vec3.EPSILON));
        t.method(row.apply("static float Distance(# a, # b)"), VectorApi::distance);
        t.method(row.apply("static float Dot(# lhs, # rhs)"), a -> at(a, 0).dot(at(a, 1)));
        t.method(row.apply("static float SqrMagnitude(# vector)"), a -> at(a, 0).dot(at(a, 0)));
        t.method(row.apply("static float Angle(# from, # to)"), a -> Easing.degreesBetween(at(a, 0), at(a, 1)));
        method(
                t,
                row.apply("static # Lerp(# a, # b, float t)"),
                a -> at(a, 0).lerp(at(a, 1), Easing.clamp01(a.number(2))));
        method(t, row.apply("static # LerpUnclamped(# a, # b, float t)"), a -> at(a, 0).lerp(at(a, 1), a.number(2)));
        method(
                t,
                row.apply("static # MoveTowards(# current, # target, float maxDistanceDelta)"),
                a -> Easing.moveTowards(at(a, 0), at(a, 1), a.number(2)));
        method(
                t,
                row.apply("static # ClampMagnitude(# vector, float maxLength)"),
                a -> Easing.clampLength(at(a, 0), a.number(1)));
        method(t, row.apply("static # Normalize(# value)"), a -> at(a, 0).normalized());
        method(t, row.apply("static # Scale(# a, # b)"), a -> at(a, 0).scaled(at(a, 1)));
        method(t, row.apply("static # Min(# lhs, # rhs)"), a -> at(a, 0).min(at(a, 1)));
        method(t, row.apply("static # Max(# lhs, # rhs)"), a -> at(a, 0).max(at(a, 1)));
        method(
                t,
                row.apply("static # Reflect(# inDirection, # inNormal)"),
                a -> at(a, 0).plus(at(a, 1).times(-2 * at(a, 0).dot(at(a, 1)))));
        for (String rest : DAMPING) {
            method(t, row.apply("static # SmoothDamp(# current, # target, ref # currentVelocity, ") + rest, a -> {
                Easing.Damped damped = damp(a, at(a, 0), at(a, 1), at(a, 2));
                a.set(2, Vectors.result(a, damped.velocity()));
                return damped.position();
            });
        }
    }

    private static void plane(Table t) {
        method(t, "new(float x, float y)", Vectors::leading);
        t.action("mutating void Set(float newX, float newY)", a -> become(a, Vectors.leading(a)));
        method(t, "static Vector2 op_Implicit(Vector3 v)", a -> at(a, 0));
        method(t, "static Vector3 op_Implicit(Vector2 v)", a -> at(a, 0));
        method(t, "static Vector2 op_Multiply(Vector2 a, Vector2 b)", a -> at(a, 0).scaled(at(a, 1)));
        method(
                t,
                "static Vector2 op_Division(Vector2 a, Vector2 b)",
                a -> new Vec3(at(a, 0).x() / at(a, 1).x(), at(a, 0).y() / at(a, 1).y(), 0));
        method(t, "static Vector2 Perpendicular(Vector2 inDirection)", a -> Vec3.FORWARD.cross(at(a, 0)));
        t.method("static float SignedAngle(Vector2 from, Vector2 to)", a -> signedAngle(a, Vec3.FORWARD));
    }

    private static void space(Table t) {
        method(t, "new(float x, float y, float z = 0)", Vectors::leading);
        t.action("mutating void Set(float newX, float newY, float newZ)", a -> become(a, Vectors.leading(a)));
        constant(t, "Vector3", "forward", Vec3.FORWARD);
        constant(t, "Vector3", "back", new Vec3(0, 0, -1));
        t.action("static void OrthoNormalize(ref Vector3 normal, ref Vector3 tangent)", a -> {
            Vec3 normal = at(a, 0).normalized();
            a.set(1, at(a, 1).minus(normal.times(normal.dot(at(a, 1)))).normalized());
            a.set(0, normal);
        });
        t.method("static float Magnitude(Vector3 vector)", a -> at(a, 0).length());

        method(t, "static Vector3 Cross(Vector3 lhs, Vector3 rhs)", a -> at(a, 0).cross(at(a, 1)));
        method(t, "static Vector3 Project(Vector3 vector, Vector3 onNormal)", VectorApi::projected);
        method(
                t,
                "static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal)",
                a -> at(a, 0).minus(projected(a)));
        t.method("static float SignedAngle(Vector3 from, Vector3 to, Vector3 axis)", a -> signedAngle(a, at(a, 2)));
        method(
                t,
                "static Vector3 Slerp(Vector3 a, Vector3 b, float t)",
                a -> slerp(at(a, 0), at(a, 1), Easing.clamp01(a.number(2))));
        method(
                t,
                "static Vector3 SlerpUnclamped(Vector3 a, Vector3 b, float t)",
                a -> slerp(at(a, 0), at(a, 1), a.number(2)));
        method(
                t,
                "static Vector3 RotateTowards(Vector3 current, Vector3 target, float maxRadiansDelta, float maxMagnitudeDelta)",
                a -> {
                    Vec3 from = at(a, 0);
                    Vec3 to = at(a, 1);
                    float degrees = Math.min((float) Math.toDegrees(a.number(2)), Easing.degreesBetween(from, to));
                    return hasNoDirection(from, to)
                            ? Easing.moveTowards(from, to, a.number(3))
                            : Easing.turned(
                                    from, to, degrees, Easing.moveTowards(from.length(), to.length(), a.number(3)));
                });
    }

    static Easing.Damped damp(Arguments a, Vec3 from, Vec3 to, Vec3 velocity) {
        return Easing.smoothDamp(
                from,
                to,
                velocity,
                a.number(3),
                a.number(4),
                a.count() > 5 ? a.number(5) : Level.of(a).clock().deltaTime());
    }

    private static void constant(Table t, String type, String name, Vec3 value) {
        Object shared = type.equals("Vector2") ? Vec2.of(value) : value;
        t.property("static " + type + " " + name, a -> shared);
    }

    private static void become(Arguments a, Vec3 value) {
        a.become(Vectors.like(a.self(Object.class), value));
    }

    private static int axis(Arguments a, int size) {
        return Strings.within(a.whole(0), size - 1, "IndexOutOfRangeException");
    }

    private static float distance(Arguments a) {
        return at(a, 0).minus(at(a, 1)).length();
    }

    private static Vec3 projected(Arguments a) {
        Vec3 normal = at(a, 1);
        return normal.dot(normal) == 0
                ? Vec3.ZERO
                : normal.times(at(a, 0).dot(normal)).over(normal.dot(normal));
    }

    private static float signedAngle(Arguments a, Vec3 axis) {
        float degrees = Easing.degreesBetween(at(a, 0), at(a, 1));
        return axis.dot(at(a, 0).cross(at(a, 1))) < 0 ? -degrees : degrees;
    }

    private static Vec3 slerp(Vec3 from, Vec3 to, float share) {
        return hasNoDirection(from, to)
                ? from.lerp(to, share)
                : Easing.turned(
                        from,
                        to,
                        Easing.degreesBetween(from, to) * share,
                        from.length() + (to.length() - from.length()) * share);
    }

    private static boolean hasNoDirection(Vec3 from, Vec3 to) {
        return Math.min(from.length(), to.length()) <= Vec3.EPSILON;
    }
}
