package motionlab.lesson;

import java.util.List;
import motionlab.expression.internal.Arithmetic;
import motionlab.expression.internal.Operators;
import org.jspecify.annotations.Nullable;

/** Arithmetic and conditions over the names of a run. */
public final class Expression {
    private final Arithmetic arithmetic;
    private final int line;

    private Expression(Arithmetic arithmetic, int line) {
        this.arithmetic = arithmetic;
        this.line = line;
    }

    /** Throws BadInput if it cannot be read. Whether its names exist is known only with a run. */
    public static Expression parse(String source, int line) {
        return new Expression(Arithmetic.parse(source), line);
    }

    public String source() {
        return arithmetic.source();
    }

    int line() {
        return line;
    }

    List<String> names() {
        return arithmetic.names();
    }

    boolean isName() {
        return names().equals(List.of(source()));
    }

    /** NaN where it has no value. */
    public double evaluate(Values values) {
        return arithmetic.evaluate(values::number);
    }

    public boolean holds(Values values) {
        return Operators.isTrue(evaluate(values));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Expression expression && source().equals(expression.source());
    }

    @Override
    public int hashCode() {
        return source().hashCode();
    }

    @Override
    public String toString() {
        return source();
    }
}
