package motionlab.launch;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The classes that a window used, stored ready for the JVM to map. One run lists them, and the archive is made when it
 * ends. It is only a cache: whatever goes wrong with it, the app starts without it.
 */
final class ClassArchive {
    private static final String PREFIX = "classes-";
    private static final String SIGN_OF_A_WINDOW = "javafx/scene/control/skin/";

    private final Path folder;
    private final Path archive;
    private final Path list;
    private final Path unfinished;

    ClassArchive(Path folder, List<String> jars) {
        this.folder = folder;
        // An archive suits one JVM, and one build of the jars in one place.
        StringBuilder suits =
                new StringBuilder(System.getProperty("java.home") + System.getProperty("java.vm.version"));
        for (String entry : jars) {
            File jar = new File(entry);
            suits.append(entry).append(jar.length()).append(jar.lastModified());
        }
        archive = folder.resolve(PREFIX + Integer.toHexString(suits.toString().hashCode()) + ".jsa");
        String own = PREFIX + ProcessHandle.current().pid();
        list = folder.resolve(own + ".list");
        unfinished = folder.resolve(own + ".part");
    }

    /** For the window's JVM: to use the archive, or else to list its classes. */
    List<String> options() {
        if (Files.isRegularFile(archive)) {
            return List.of("-XX:SharedArchiveFile=" + archive);
        }
        try {
            Files.createDirectories(folder);
            discardAll();
            Files.createFile(list);
            return List.of("-XX:DumpLoadedClassList=" + list);
        } catch (IOException e) {
            return List.of();
        }
    }

    /** Makes the archive if this run listed a window's classes. {@code jvm} is the command up to the main class. */
    void makeFromList(List<String> jvm) {
        try {
            if (Files.exists(list) && Files.readString(list).contains(SIGN_OF_A_WINDOW) && dump(jvm)) {
                // The JVM writes it read-only, which on Windows would keep it from being replaced.
                unfinished.toFile().setWritable(true);
                try (FileChannel written = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(unfinished, archive, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            // The next run tries again.
        }
        list.toFile().delete();
        unfinished.toFile().delete();
    }

    /** Removes this archive, those of other builds, and what killed runs left. */
    void discardAll() {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (file.getName().startsWith(PREFIX)) {
                file.delete();
            }
        }
    }

    private boolean dump(List<String> jvm) throws IOException {
        List<String> command = new ArrayList<>(jvm);
        command.addAll(
                List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + unfinished));
        Process dumping = new ProcessBuilder(command)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
        return dumping.onExit().join().exitValue() == 0;
    }
}
