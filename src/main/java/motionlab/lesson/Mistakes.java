package motionlab.lesson;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import motionlab.text.BadInput;
import motionlab.text.Message;

/** Gathers a file's mistakes, so that one does not hide the next. */
final class Mistakes {
    private static final int MOST = 100;

    private final String file;
    private final Set<Mistake> found = new LinkedHashSet<>();

    Mistakes(String file) {
        this.file = file;
    }

    String file() {
        return file;
    }

    void add(int line, String key, Object... arguments) {
        add(line, BadInput.of("lesson", key, arguments));
    }

    /** A fault that already names this file, or a line in it, keeps that place. */
    void add(int line, BadInput fault) {
        Message reason = fault.reason();
        int place = line;
        while (reason.key().equals("at") && reason.arguments().get(1) instanceof Message inner) {
            Object where = reason.arguments().get(0);
            if (where instanceof Message named
                    && named.key().equals("line")
                    && named.arguments().get(0).toString().equals(file)) {
                place = Integer.parseInt(named.arguments().get(1).toString());
            } else if (!where.toString().equals(file)) {
                break;
            }
            reason = inner;
        }
        if (reason.key().equals("unknown.guess")) {
            // With a likely fix at hand, the list of all names would only bury it.
            reason = new Message("lesson", "unknown.likely", reason.arguments().subList(0, 3));
        }
        if (found.size() < MOST) {
            found.add(new Mistake(file, place, reason));
        }
    }

    /** What a piece of reading gives, or nothing if it found a mistake. */
    <T> Optional<T> attempt(int line, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BadInput e) {
            add(line, e);
            return Optional.empty();
        }
    }

    /** Whether a check passed. */
    boolean check(int line, Runnable check) {
        return attempt(line, () -> {
                    check.run();
                    return true;
                })
                .isPresent();
    }

    int count() {
        return found.size();
    }

    List<Mistake> inOrder() {
        return found.stream().sorted(Comparator.comparingInt(Mistake::line)).toList();
    }
}
