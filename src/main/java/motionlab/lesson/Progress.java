package motionlab.lesson;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import motionlab.files.UserFolder;
import motionlab.lesson.internal.progress.ProgressFile;
import motionlab.lesson.internal.progress.ProgressFile.Mark;
import motionlab.text.BadInput;
import motionlab.text.Message;

/** What a learner has seen and solved, shared by a lesson's languages. Safe to use from any thread. */
public final class Progress {
    private final ProgressFile file;
    private final Set<Mark> unsaved = Collections.synchronizedSet(new LinkedHashSet<>());
    private volatile Set<Mark> saved = Set.of();
    private volatile Optional<Message> problem = Optional.empty();

    private Progress(Path file) {
        this.file = new ProgressFile(file);
    }

    public static Progress load() {
        return load(UserFolder.path().resolve("progress.yaml"));
    }

    /** Never fails: with a file that cannot be used, progress lasts only until the app closes. */
    public static Progress load(Path file) {
        Progress progress = new Progress(file);
        progress.sync();
        return progress;
    }

    public boolean hasSeen(Lesson lesson, int step) {
        return has(seen(lesson, step));
    }

    public boolean hasSolved(Lesson lesson, Exercise exercise) {
        return has(solved(lesson, exercise));
    }

    public int solvedIn(Lesson lesson) {
        return (int) lesson.exercises().stream()
                .filter(exercise -> hasSolved(lesson, exercise))
                .count();
    }

    /** The first step not yet seen, or else the first with something to solve, or else the first. */
    public int stepToResume(Lesson lesson) {
        int count = lesson.steps().size();
        return IntStream.concat(
                        IntStream.range(0, count).filter(step -> !hasSeen(lesson, step)),
                        IntStream.range(0, count).filter(step -> !isDone(lesson, step)))
                .findFirst()
                .orElse(0);
    }

    /** Whether a step has been seen, and all its exercises solved. */
    public boolean isDone(Lesson lesson, int step) {
        return hasSeen(lesson, step)
                && lesson.steps().get(step).exercises().stream().allMatch(exercise -> hasSolved(lesson, exercise));
    }

    /** Kept in memory until {@link #sync}, even if it looks saved: another window may have reset the file. */
    public void see(Lesson lesson, int step) {
        unsaved.add(seen(lesson, step));
    }

    public void solve(Lesson lesson, Exercise exercise) {
        unsaved.add(solved(lesson, exercise));
    }

    /** Saves what is new, and takes in what other windows have saved. */
    public synchronized void sync() {
        List<Mark> fresh = List.copyOf(unsaved);
        if (attempt(() -> fresh.isEmpty() ? file.read() : file.update(marks -> marks.addAll(fresh)))) {
            fresh.forEach(unsaved::remove);
        }
    }

    public synchronized void reset() {
        unsaved.clear();
        attempt(() -> file.update(Set::clear));
    }

    /** Why progress is not being saved. */
    public Optional<Message> problem() {
        return problem;
    }

    private boolean attempt(Supplier<Set<Mark>> access) {
        try {
            saved = Set.copyOf(access.get());
            problem = Optional.empty();
        } catch (BadInput e) {
            problem = Optional.of(Message.of("course", "progress.unsaved", e.reason()));
        }
        return problem.isEmpty();
    }

    private boolean has(Mark mark) {
        return unsaved.contains(mark) || saved.contains(mark);
    }

    private static Mark seen(Lesson lesson, int step) {
        return new Mark(Lessons.key(lesson), ProgressFile.SEEN, Integer.toString(step + 1));
    }

    private static Mark solved(Lesson lesson, Exercise exercise) {
        return new Mark(Lessons.key(lesson), ProgressFile.SOLVED, exercise.id());
    }
}
