package motionlab.lesson.internal.progress;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.files.AtomicFile;
import motionlab.files.TextFile;
import motionlab.files.Yaml;
import motionlab.files.YamlNode;
import motionlab.setting.Quantity;
import motionlab.text.BadInput;

/** The file that holds progress: for each lesson, the steps seen and the exercises solved. */
public final class ProgressFile {
    /** One thing achieved. {@code list} is {@link #SEEN} or {@link #SOLVED}. */
    public record Mark(String lesson, String list, String item) {}

    public static final String SEEN = "seen";
    public static final String SOLVED = "solved";

    private static final int FORMAT = 1;
    private static final int MOST_BYTES = 2_000_000;
    private static final int LOCK_TRIES = 100;
    private static final int LOCK_WAIT_MILLIS = 20;
    /** A file lock keeps other programs out, but not other threads of this one. */
    private static final Object ONE_THREAD = new Object();

    private final Path file;

    public ProgressFile(Path file) {
        this.file = file.toAbsolutePath();
    }

    /** Throws BadInput for a file that is damaged, or from a newer version. */
    public Set<Mark> read() {
        Set<Mark> marks = new LinkedHashSet<>();
        if (Files.notExists(file)) {
            return marks;
        }
        YamlNode root = Yaml.read(TextFile.read(file, MOST_BYTES), file.toString());
        YamlNode format = root.get("format");
        if (format.as(Quantity.count(1, Integer.MAX_VALUE, "")).value() > FORMAT) {
            throw format.located(BadInput.of("course", "progress.newer"));
        }
        for (YamlNode lesson : root.allowing("format", "lessons")
                .find("lessons")
                .map(YamlNode::items)
                .orElse(List.of())) {
            String name = lesson.allowing("lesson", SEEN, SOLVED).get("lesson").text();
            for (String list : List.of(SEEN, SOLVED)) {
                lesson.find(list)
                        .ifPresent(items ->
                                items.items().forEach(item -> marks.add(new Mark(name, list, item.text()))));
            }
        }
        return marks;
    }

    /** Changes what is in the file at this moment, so that nothing another window did is lost or brought back. */
    public Set<Mark> update(Consumer<Set<Mark>> change) {
        synchronized (ONE_THREAD) {
            AtomicFile.makeFolder(Objects.requireNonNull(file.getParent()));
            Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
            try (FileChannel channel =
                    FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lockUntilClosed(channel);
                Set<Mark> marks = read();
                change.accept(marks);
                AtomicFile.writeText(file, text(marks));
                return marks;
            } catch (IOException e) {
                throw BadInput.of("course", "progress.locked").at(file);
            }
        }
    }

    private static void lockUntilClosed(FileChannel channel) throws IOException {
        for (int tries = 0; channel.tryLock() == null; tries++) {
            if (tries == LOCK_TRIES) {
                throw new IOException("still locked");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOCK_WAIT_MILLIS));
        }
    }

    private static String text(Set<Mark> marks) {
        Map<String, List<Mark>> byLesson =
                marks.stream().collect(Collectors.groupingBy(Mark::lesson, TreeMap::new, Collectors.toList()));
        List<Map<String, Object>> lessons = new ArrayList<>();
        byLesson.forEach((name, own) -> {
            Map<String, Object> lesson = new LinkedHashMap<>();
            lesson.put("lesson", name);
            lesson.put(
                    SEEN,
                    items(own, SEEN)
                            .map(item -> item.matches("[1-9]\\d?") ? Integer.valueOf(item) : item)
                            .toList());
            lesson.put(SOLVED, items(own, SOLVED).toList());
            lessons.add(lesson);
        });
        return Yaml.write(new TreeMap<>(Map.of("format", FORMAT, "lessons", lessons)));
    }

    private static Stream<String> items(List<Mark> marks, String list) {
        return marks.stream().filter(mark -> mark.list().equals(list)).map(Mark::item);
    }
}
