package motionlab.lab;

import java.util.function.BiFunction;
import motionlab.figure.Plot;
import motionlab.text.Words;

/**
 * One of a lab's figures. Its name in menus is the text {@code figure.NAME}.
 *
 * @param wide whether it needs the full width, as lanes against time do
 */
public record Figure<R>(String name, boolean wide, BiFunction<R, Words, Plot> plot) {
    public static <R> Figure<R> of(String name, BiFunction<R, Words, Plot> plot) {
        return new Figure<>(name, false, plot);
    }

    public static <R> Figure<R> wide(String name, BiFunction<R, Words, Plot> plot) {
        return new Figure<>(name, true, plot);
    }
}
