package motionlab.setting;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/** One valid value for each of a lab's parameters. Immutable. Parameters are told apart by name. */
public final class Settings {
    private final List<Parameter<?>> parameters;
    private final Map<String, Object> values;

    private Settings(List<Parameter<?>> parameters, Map<String, Object> values) {
        this.parameters = parameters;
        this.values = values;
    }

    public static Settings defaults(List<Parameter<?>> parameters) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            if (values.put(parameter.name(), parameter.defaultValue()) != null) {
                throw new IllegalArgumentException("Declared twice: " + parameter.name());
            }
        }
        return new Settings(List.copyOf(parameters), values);
    }

    public List<Parameter<?>> parameters() {
        return parameters;
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public Parameter<?> parameter(String name) {
        for (Parameter<?> parameter : parameters) {
            if (parameter.name().equals(name)) {
                return parameter;
            }
        }
        throw BadInput.unknown("what.parameter", name, values.keySet());
    }

    @SuppressWarnings("unchecked") // Every value was read by its parameter's own type.
    public <T> T get(Parameter<T> parameter) {
        return (T) Objects.requireNonNull(values.get(parameter.name()), parameter.name());
    }

    public double number(Parameter<Ratio> parameter) {
        return get(parameter).value();
    }

    public int whole(Parameter<Ratio> parameter) {
        return get(parameter).numerator().intValueExact();
    }

    /** The value is validated like any other, and may be refused. */
    public <T> Settings with(Parameter<T> parameter, T value) {
        return with(parameter.name(), parameter.type().plain(value));
    }

    /** Sets a number that comes from a drag: rounded, and held within its range. */
    public Settings withDragged(Parameter<?> parameter, double value) {
        return with(parameter.name(), parameter.quantity().orElseThrow().tidy(value));
    }

    /** Sets a parameter from text or another plain value, or throws {@link BadInput} that names it. */
    public Settings with(String name, @Nullable Object plain) {
        Map<String, Object> changed = new LinkedHashMap<>(values);
        changed.put(name, parameter(name).read(plain));
        return new Settings(parameters, changed);
    }

    public Settings withAll(Map<String, ? extends @Nullable Object> plain) {
        Settings settings = this;
        for (Map.Entry<String, ? extends @Nullable Object> each : plain.entrySet()) {
            settings = settings.with(each.getKey(), each.getValue());
        }
        return settings;
    }

    /** Takes one parameter's value from other settings of the same lab. */
    public Settings withValueOf(Settings other, Parameter<?> parameter) {
        Map<String, Object> changed = new LinkedHashMap<>(values);
        changed.put(parameter.name(), other.get(parameter));
        return new Settings(parameters, changed);
    }

    public <T> @Nullable Object plain(Parameter<T> parameter) {
        return parameter.type().plain(get(parameter));
    }

    /** Every value in plain form, in the order of declaration. */
    public Map<String, @Nullable Object> plain() {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        parameters.forEach(parameter -> plain.put(parameter.name(), plain(parameter)));
        return plain;
    }

    /** The value as it is typed. */
    public <T> String text(Parameter<T> parameter) {
        return parameter.type().text(get(parameter));
    }

    /** The parameters whose values are not those of the other settings. */
    public List<Parameter<?>> differencesFrom(Settings other) {
        return parameters.stream()
                .filter(parameter -> !get(parameter).equals(other.values.get(parameter.name())))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && values.equals(settings.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
