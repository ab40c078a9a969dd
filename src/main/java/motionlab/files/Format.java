package motionlab.files;

import java.util.LinkedHashMap;
import java.util.Map;
import motionlab.setting.Quantity;
import org.jspecify.annotations.Nullable;

/** The version that heads every stored YAML file. */
final class Format {
    static final String KEY = "format";
    static final int CURRENT = 1;

    private Format() {}

    /** Fields that begin with the version. */
    static Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put(KEY, CURRENT);
        return fields;
    }

    static boolean isNewer(YamlNode root) {
        return of(root) > CURRENT;
    }

    static void check(YamlNode root) {
        if (isNewer(root)) {
            throw root.get(KEY).located(Faults.of("format.newer", of(root), CURRENT));
        }
    }

    private static int of(YamlNode root) {
        return (int) root.get(KEY).as(Quantity.count(1, Integer.MAX_VALUE, "")).value();
    }
}
