package motionlab.csharp.internal.types;

import org.jspecify.annotations.Nullable;

/** {@code fallback} is the value of an optional parameter that is left out. */
public record Parameter(
        String name,
        Type type,
        Mode mode,
        boolean optional,
        @Nullable Object fallback) {
    public enum Mode {
        VALUE,
        REF,
        OUT,
        PARAMS
    }

    public static Parameter of(String name, Type type) {
        return new Parameter(name, type, Mode.VALUE, false, null);
    }

    public boolean isByReference() {
        return mode == Mode.REF || mode == Mode.OUT;
    }
}
