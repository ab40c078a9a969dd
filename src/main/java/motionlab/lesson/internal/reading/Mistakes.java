package motionlab.lesson.internal.reading;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import motionlab.lesson.Mistake;
import motionlab.text.BadInput;

/** Gathers a file's mistakes, so that one does not hide the next. */
public final class Mistakes {
    private static final int MOST = 100;

    private final String file;
    private final Set<Mistake> found = new LinkedHashSet<>();

    public Mistakes(String file) {
        this.file = file;
    }

    public String file() {
        return file;
    }

    public void add(int line, String key, Object... arguments) {
        add(line, BadInput.of("lesson", key, arguments));
    }

    /** A fault that already names this file, or a line in it, keeps that place. */
    public void add(int line, BadInput fault) {
        BadInput placed = fault.in(file, line);
        if (found.size() < MOST) {
            found.add(new Mistake(file, placed.line() > 0 ? placed.line() : line, placed.problem()));
        }
    }

    /** What a piece of reading gives, or nothing if it found a mistake. */
    public <T> Optional<T> attempt(int line, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BadInput e) {
            add(line, e);
            return Optional.empty();
        }
    }

    /** Whether a check passed. */
    public boolean check(int line, Runnable check) {
        return attempt(line, () -> {
                    check.run();
                    return true;
                })
                .isPresent();
    }

    public int count() {
        return found.size();
    }

    public List<Mistake> inOrder() {
        return found.stream().sorted(Comparator.comparingInt(Mistake::line)).toList();
    }
}
