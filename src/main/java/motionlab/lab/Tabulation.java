package motionlab.lab;

import java.util.function.Function;

/** One of a lab's tables. Its name in menus is the text {@code table.NAME}. */
public record Tabulation<R>(String name, Function<R, Table> table) {}
