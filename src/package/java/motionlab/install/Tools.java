package motionlab.install;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs the JDK's tools. */
final class Tools {
    private Tools() {}

    static void run(String tool, Object... arguments) throws IOException {
        require(command(Path.of(System.getProperty("java.home")), tool, arguments)
                .inheritIO());
    }

    /** A list among the arguments stands for its items. */
    static ProcessBuilder command(Path runtime, String tool, Object... arguments) {
        Stream<String> rest = Arrays.stream(arguments)
                .flatMap(each -> each instanceof List<?> items ? items.stream() : Stream.of(each))
                .map(Object::toString);
        return new ProcessBuilder(
                Stream.concat(Stream.of(runtime.resolve("bin").resolve(tool).toString()), rest)
                        .toList());
    }

    static void require(ProcessBuilder command) throws IOException {
        if (command.start().onExit().join().exitValue() != 0) {
            throw new IOException("Failed: " + String.join(" ", command.command()));
        }
    }
}
