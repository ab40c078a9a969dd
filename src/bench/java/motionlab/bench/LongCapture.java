package motionlab.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A made-up capture of a million frames at about 300 fps. */
final class LongCapture {
    private static final int ROWS = 1_000_000;

    private LongCapture() {}

    static Path write(int columns) {
        String names = IntStream.range(1, columns).mapToObj(i -> ",Sensor" + i).collect(Collectors.joining());
        String readings = ",12.3456".repeat(columns - 1);
        Stream<String> lines = Stream.concat(
                Stream.of("MsBetweenPresents" + names),
                IntStream.range(0, ROWS).mapToObj(row -> "3." + (1000 + row * 37 % 5000) + readings));
        try {
            return Files.write(Child.scratch("capture-" + columns + ".csv"), lines.toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
