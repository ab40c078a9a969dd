package motionlab.unity.internal.api;

import java.util.function.BiConsumer;
import java.util.function.Function;
import motionlab.csharp.internal.run.Arguments;
import motionlab.csharp.internal.types.Table;
import motionlab.unity.internal.math.Vec2;
import motionlab.unity.internal.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Lets one row's code serve Vector2 and Vector3. */
final class Vectors {
    private Vectors() {}

    static Vec3 wide(Object vector) {
        return vector instanceof Vec2 flat ? flat.wide() : (Vec3) vector;
    }

    static Vec3 at(Arguments a, int index) {
        return wide(a.get(index, Object.class));
    }

    static Vec3 named(Arguments a, String parameter, Vec3 otherwise) {
        return wide(a.named(parameter, Object.class, otherwise));
    }

    static Vec3 self(Arguments a) {
        return wide(a.self(Object.class));
    }

    /** The first argument if it is a vector, or else the first two or three, which are floats. */
    static Vec3 leading(Arguments a) {
        return a.value(0) instanceof Float
                ? new Vec3(a.number(0), a.number(1), a.count() > 2 && a.value(2) instanceof Float z ? z : 0)
                : at(a, 0);
    }

    /** As the kind of vector that the member returns. */
    static Object result(Arguments a, Vec3 vector) {
        return like(a.method().returns().zero(), vector);
    }

    static Object like(@Nullable Object model, Vec3 vector) {
        return model instanceof Vec2 ? Vec2.of(vector) : vector;
    }

    static void method(Table t, String signature, Function<Arguments, Vec3> code) {
        t.method(signature, a -> result(a, code.apply(a)));
    }

    static void property(Table t, String signature, Function<Arguments, Vec3> getter) {
        t.property(signature, a -> result(a, getter.apply(a)));
    }

    static void property(
            Table t, String signature, Function<Arguments, Vec3> getter, BiConsumer<Arguments, Vec3> setter) {
        t.property(signature, a -> result(a, getter.apply(a)), a -> setter.accept(a, at(a, 0)));
    }
}
