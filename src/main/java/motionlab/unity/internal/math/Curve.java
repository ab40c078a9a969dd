package motionlab.unity.internal.math;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Unity's AnimationCurve: cubic Hermite pieces between keys, level beyond the ends. */
public final class Curve {
    private final List<Key> keys = new ArrayList<>();

    public record Key(float time, float value, float inTangent, float outTangent) {}

    public static Curve of(Key... keys) {
        Curve curve = new Curve();
        Stream.of(keys).forEach(curve::add);
        return curve;
    }

    public List<Key> keys() {
        return keys;
    }

    /** Its index, or -1 if there is a key at that time already. */
    public int add(Key key) {
        int found = search(key.time);
        if (found >= 0) {
            return -1;
        }
        keys.add(-found - 1, key);
        return -found - 1;
    }

    public float at(float time) {
        int found = search(time);
        int next = -found - 1;
        if (found >= 0 || next == 0 || next == keys.size()) {
            return keys.isEmpty() ? 0 : keys.get(found >= 0 ? found : Math.max(0, next - 1)).value;
        }
        Key a = keys.get(next - 1);
        Key b = keys.get(next);
        float span = b.time - a.time;
        float t = (time - a.time) / span;
        float rest = 1 - t;
        return a.value
                + (b.value - a.value) * t * t * (3 - 2 * t)
                + span * t * rest * (a.outTangent * rest - b.inTangent * t);
    }

    private int search(float time) {
        return Collections.binarySearch(keys, new Key(time, 0, 0, 0), Comparator.comparingDouble(Key::time));
    }

    @Override
    public String toString() {
        return "UnityEngine.AnimationCurve";
    }
}
