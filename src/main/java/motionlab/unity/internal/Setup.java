package motionlab.unity.internal;

import java.util.List;
import java.util.Map;
import motionlab.unity.internal.math.Vec3;

/**
 * Everything about a run but the script and the frames.
 *
 * @param fields plain values, by {@link Inspected#name()}
 * @param wiring by {@link Reference#name()}; and by a behaviour's name, the object that it goes on
 * @param detailed whether to record calls, lines and fields
 */
public record Setup(
        Body body,
        boolean pivotAtFeet,
        Map<String, Object> fields,
        Map<String, Wire> wiring,
        List<Press> keys,
        Target target,
        List<Slab> slabs,
        long seed,
        boolean detailed) {
    public static Setup of(Script script) {
        return new Setup(
                script.body(),
                false,
                Map.of(),
                Map.of(),
                List.of(),
                new Target(new Vec3(10, 0, 0), Vec3.ZERO, false),
                Scene.FLOOR.slabs(),
                1,
                true);
    }

    public Setup withPivotAtFeet(boolean value) {
        return new Setup(body, value, fields, wiring, keys, target, slabs, seed, detailed);
    }

    public Setup withFields(Map<String, Object> value) {
        return new Setup(body, pivotAtFeet, value, wiring, keys, target, slabs, seed, detailed);
    }

    public Setup withWiring(Map<String, Wire> value) {
        return new Setup(body, pivotAtFeet, fields, value, keys, target, slabs, seed, detailed);
    }

    public Setup withKeys(List<Press> value) {
        return new Setup(body, pivotAtFeet, fields, wiring, value, target, slabs, seed, detailed);
    }

    public Setup withTarget(Target value) {
        return new Setup(body, pivotAtFeet, fields, wiring, keys, value, slabs, seed, detailed);
    }

    public Setup withSlabs(List<Slab> value) {
        return new Setup(body, pivotAtFeet, fields, wiring, keys, target, value, seed, detailed);
    }

    public Setup withDetailed(boolean value) {
        return new Setup(body, pivotAtFeet, fields, wiring, keys, target, slabs, seed, value);
    }
}
