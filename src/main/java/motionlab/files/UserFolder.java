package motionlab.files;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where preferences, progress and the last session are kept. */
public final class UserFolder {
    private UserFolder() {}

    /** The folder may not exist yet; {@link AtomicFile#makeFolder} makes it. */
    public static Path path() {
        return given(System.getProperty("motionlab.home"))
                .or(() -> given(System.getenv("MOTIONLAB_HOME")))
                .orElseGet(UserFolder::usual);
    }

    private static Path usual() {
        String system = System.getProperty("os.name", "");
        Path home = Path.of(System.getProperty("user.home", "."));
        if (system.startsWith("Windows")) {
            return given(System.getenv("APPDATA"))
                    .orElse(home.resolve("AppData/Roaming"))
                    .resolve("Motion Lab");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Motion Lab");
        }
        return given(System.getenv("XDG_CONFIG_HOME"))
                .orElse(home.resolve(".config"))
                .resolve("motionlab");
    }

    private static Optional<Path> given(@Nullable String path) {
        return path == null || path.isBlank() ? Optional.empty() : Optional.of(Path.of(path));
    }
}
