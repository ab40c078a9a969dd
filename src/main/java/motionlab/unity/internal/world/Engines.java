package motionlab.unity.internal.world;

import motionlab.csharp.internal.run.Instance;
import motionlab.engine.internal.Collider.Combine;
import motionlab.engine.internal.Collider.Role;
import motionlab.engine.internal.Rotation;
import motionlab.engine.internal.Shape;
import motionlab.engine.internal.World;
import motionlab.unity.internal.math.Quat;
import motionlab.unity.internal.math.Vec3;
import org.jspecify.annotations.Nullable;

/** Translates between Unity's values and the engines'. */
final class Engines {

    private static final float FARTHEST_CENTRE = 100;

    private Engines() {}

    static motionlab.setting.Vec3 wide(Vec3 v) {
        return new motionlab.setting.Vec3(v.x(), v.y(), v.z());
    }

    static Vec3 narrow(motionlab.setting.Vec3 v) {
        return Vec3.of(v.x(), v.y(), v.z());
    }

    static Rotation wide(Quat q) {
        return new Rotation(q.x(), q.y(), q.z(), q.w());
    }

    static Quat narrow(Rotation q) {
        return new Quat((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
    }

    /** A Transform can be anywhere, and a body only within the world. */
    static motionlab.setting.Vec3 inWorld(Vec3 position) {
        return wide(within(position, (float) World.EDGE));
    }

    /** The engine's collider for a body, which is given one that touches nothing if it has none. */
    static motionlab.engine.internal.Collider collider(@Nullable Collider collider, boolean flat) {
        if (collider == null || collider.isFlat() != flat) {
            return motionlab.engine.internal.Collider.of(new Shape.Sphere(0.5)).withRole(Role.OFF);
        }
        Vec3 half = collider.unturnedExtents();
        Shape shape = switch (collider.form()) {
            case SPHERE -> new Shape.Sphere(length(half.x()));
            case BOX ->
                new Shape.Box(
                        new motionlab.setting.Vec3(length(2 * half.x()), length(2 * half.y()), length(2 * half.z())));
            case CAPSULE, CONTROLLER -> new Shape.Capsule(length(half.x()), length(2 * half.y()));
        };
        Role role = !collider.isLive() ? Role.OFF : collider.isTrigger() ? Role.TRIGGER : Role.SOLID;
        Vec3 centre =
                within(collider.centre().scaled(collider.object().transform().scale()), FARTHEST_CENTRE);
        return new motionlab.engine.internal.Collider(
                shape,
                wide(centre),
                role,
                surface(collider, Collider.FRICTION, flat ? 0.4 : 0.6, 1000),
                surface(collider, Collider.BOUNCINESS, 0, 1),
                0.01,
                combine(collider.material(), Collider.COMBINE),
                combine(collider.material(), Collider.BOUNCE_COMBINE));
    }

    private static Combine combine(@Nullable Instance material, String property) {
        Combine[] all = Combine.values();
        return material != null && material.kept().get(property) instanceof Integer index
                ? all[Math.floorMod(index, all.length)]
                : Combine.AVERAGE;
    }

    private static double surface(Collider collider, String property, double usual, double most) {
        Instance material = collider.material();
        return material != null && material.kept().get(property) instanceof Float value && value >= 0
                ? Math.min(value, most)
                : usual;
    }

    private static double length(float metres) {
        return metres > Shape.SMALLEST ? Math.min(metres, Shape.LARGEST) : Shape.SMALLEST;
    }

    private static Vec3 within(Vec3 vector, float most) {
        return vector.isFinite() ? vector.min(Vec3.ONE.times(most)).max(Vec3.ONE.times(-most)) : Vec3.ZERO;
    }
}
