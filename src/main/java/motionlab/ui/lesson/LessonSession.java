package motionlab.ui.lesson;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.util.Subscription;
import motionlab.experiment.Experiment;
import motionlab.labs.Labs;
import motionlab.lesson.Lesson;
import motionlab.lesson.LessonChecker;
import motionlab.lesson.Lessons;
import motionlab.lesson.Mistake;
import motionlab.lesson.Progress;
import motionlab.lesson.Report;
import motionlab.lesson.Step;
import motionlab.loop.Daemon;
import motionlab.text.Language;
import motionlab.ui.state.Cue;
import motionlab.ui.state.LatestJob;
import motionlab.ui.state.Workspace;

/** The open lesson and the place in it. It drives the workspace, and follows its language. */
public final class LessonSession {
    /**
     * A lesson that can be opened: a lab's built-in one, or a teacher's file, whose {@code lab} is then empty.
     *
     * @param topic the lab's title, or the file's name
     */
    public record Entry(String title, String topic, String lab, Optional<Path> file) {}

    private final Workspace workspace;
    private final Progress progress;
    private final Exercises exercises;
    private final ReadOnlyObjectWrapper<Lesson> latest;
    private final ReadOnlyIntegerWrapper step = new ReadOnlyIntegerWrapper();

    private final IntegerProperty moves = new SimpleIntegerProperty();
    private final IntegerProperty achievements = new SimpleIntegerProperty();
    private final LatestJob reading = new LatestJob("lesson");
    private final ScheduledThreadPoolExecutor background =
            new ScheduledThreadPoolExecutor(1, Daemon.named("lesson files"));
    private final FileWatch watch = new FileWatch(background);
    private final Subscription followingLanguage;
    private final Shelf shelf = new Shelf();
    private Optional<Path> file = Optional.empty();
    private Optional<Lesson> lesson = Optional.empty();
    private List<Mistake> mistakes = List.of();
    private int stepOnceRead;

    public LessonSession(Workspace workspace, Progress progress) {
        this.workspace = workspace;
        this.progress = progress;
        exercises = new Exercises(
                workspace, exercise -> lesson().ifPresent(open -> achieve(() -> progress.solve(open, exercise))));
        followingLanguage = workspace.appearanceProperty().subscribe((before, now) -> {
            if (before.language() != now.language()) {
                translate();
            }
        });
        latest = new ReadOnlyObjectWrapper<>(
                Lessons.builtIn(workspace.wanted().lab().name(), language())
                        .or(() -> Lessons.builtIn(Lessons.course().get(0), language()))
                        .orElseThrow());
    }

    /** Opens a lab's built-in lesson at its first step. */
    public void openLab(String lab) {
        openLab(lab, 0);
    }

    public void openLab(String lab, int index) {
        showBuiltIn(lab, index);
        lesson().ifPresentOrElse(
                        open -> apply(workspace::open),
                        () -> workspace.open(Experiment.of(Labs.named(lab)), Cue.PLAIN));
    }

    /** Opens a teacher's file, or the first in a folder. It is read in the background, and again on every save. */
    public void openPath(Path fileOrFolder) {
        workspace.attempt(() -> openFile(shelf.take(fileOrFolder)));
    }

    /** Shows a lesson at a step and leaves the settings alone, as for an experiment that is reopened. */
    public void attach(String lab, Optional<Path> lessonFile, int index) {
        if (lessonFile.filter(Files::isRegularFile).isPresent()) {
            shelf.take(lessonFile.get());
            showFile(lessonFile.get(), index);
        } else {
            showBuiltIn(lab, index);
        }
        currentStep()
                .filter(each -> latest.get().lab().name().equals(lab))
                .ifPresent(each -> workspace.onceShown(() -> workspace.cue(Exercises.cue(each.scene()))));
    }

    public void open(Entry entry) {
        entry.file().ifPresentOrElse(this::openFile, () -> openLab(entry.lab()));
    }

    /** The course, then the lessons of the folder or file last opened. */
    public List<Entry> available() {
        return shelf.entries(language());
    }

    /** Goes to a step, counted from 0, and sets the lab up for it. */
    public void goTo(int index) {
        if (lesson.isEmpty()) {
            stepOnceRead = index;
        } else if (index >= 0 && index < stepCount()) {
            exercises.forget();
            show(lesson(), index);
            apply(workspace::openStep);
        }
    }

    /** From the last step, this opens the next lesson. */
    public void next() {
        if (lesson.isEmpty()) {
            return;
        }
        if (step.get() + 1 < stepCount()) {
            goTo(step.get() + 1);
        } else {
            following().ifPresent(this::open);
        }
    }

    public void previous() {
        goTo(step.get() - 1);
    }

    /** Stops watching, and saves what is still unsaved. */
    public void close() {
        followingLanguage.unsubscribe();
        reading.cancel();
        watch.stop();
        exercises.forget();
        background.shutdown();
        progress.sync();
    }

    /** The lesson in the pane. It is empty while an opened file has had no good version. */
    public Optional<Lesson> lesson() {
        return lesson;
    }

    /** The last lesson that could be read. */
    public ReadOnlyObjectProperty<Lesson> lessonProperty() {
        return latest.getReadOnlyProperty();
    }

    /** Counted from 0. */
    public ReadOnlyIntegerProperty stepProperty() {
        return step.getReadOnlyProperty();
    }

    /** The teacher's file that is open, if any. */
    public Optional<Path> file() {
        return file;
    }

    /** What is wrong with that file as last saved. */
    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** Whether a file is being read. */
    public ReadOnlyBooleanProperty busyProperty() {
        return reading.busyProperty();
    }

    Optional<Step> currentStep() {
        return lesson().map(open ->
                open.steps().get(Math.min(step.get(), open.steps().size() - 1)));
    }

    int stepCount() {
        return lesson().map(open -> open.steps().size()).orElse(0);
    }

    /** The lesson after this one, in the course or in the teacher's folder. */
    Optional<Entry> following() {
        return shelf.after(lesson().map(open -> open.lab().name()).orElse(""), file, language());
    }

    /** Changes once for each new lesson, step or list of mistakes. */
    ReadOnlyIntegerProperty movesProperty() {
        return moves;
    }

    /** Changes when progress does. */
    ReadOnlyIntegerProperty achievementsProperty() {
        return achievements;
    }

    void resetProgress() {
        progress.reset();
        exercises.forget();
        achievements.set(achievements.get() + 1);
        moves.set(moves.get() + 1);
    }

    Workspace workspace() {
        return workspace;
    }

    Progress progress() {
        return progress;
    }

    Exercises exercises() {
        return exercises;
    }

    private void showBuiltIn(String lab, int index) {
        Optional<Lesson> builtIn = Lessons.builtIn(lab, language());
        reading.cancel();
        watch.stop();
        exercises.forget();
        file = Optional.empty();
        mistakes = List.of();
        show(builtIn, index);
    }

    private void openFile(Path path) {
        exercises.forget();
        stepOnceRead = 0;
        mistakes = List.of();
        follow(path);
        show(Optional.empty(), 0);
        read(fresh -> {
            show(Optional.of(fresh), stepOnceRead);
            apply(workspace::open);
        });
    }

    /** Read at once, so that whatever the caller does next with the workspace comes after it. */
    private void showFile(Path path, int index) {
        reading.cancel();
        exercises.forget();
        stepOnceRead = index;
        follow(path);
        Report report = LessonChecker.check(file.orElseThrow());
        mistakes = report.mistakes();
        show(report.lesson(), index);
    }

    private void follow(Path path) {
        Path translated = Lessons.translation(path, language());
        file = Optional.of(translated);
        watch.watch(translated, this::reload);
    }

    private void translate() {
        if (file.isPresent()) {
            follow(file.get());
            reload();
        } else {
            show(lesson().flatMap(open -> Lessons.builtIn(open.lab().name(), language())), step.get());
        }
    }

    /** Keeps the place by the step's title, and leaves the lab alone unless the step now sets it up differently. */
    private void reload() {
        read(fresh -> {
            Optional<Step> before = currentStep();
            List<String> titles =
                    fresh.steps().stream().map(each -> each.title().plain()).toList();
            String title = before.map(each -> each.title().plain()).orElse("");
            int index = before.isPresent() ? step.get() : stepOnceRead;
            boolean moved = titles.contains(title)
                    && !(index < titles.size() && titles.get(index).equals(title));
            exercises.forget();
            show(Optional.of(fresh), moved ? titles.indexOf(title) : index);
            if (!before.map(LessonSession::setUp).equals(currentStep().map(LessonSession::setUp))) {
                apply(workspace::openStep);
            }
        });
    }

    private void read(Consumer<Lesson> sound) {
        file.ifPresent(path -> reading.submit(
                () -> LessonChecker.check(path),
                (report, last) -> {
                    if (last) {
                        mistakes = report.mistakes();
                        report.lesson().ifPresentOrElse(sound, () -> moves.set(moves.get() + 1));
                    }
                },
                workspace::complain));
    }

    private void show(Optional<Lesson> next, int index) {
        step.set(Math.max(
                0, Math.min(index, next.map(open -> open.steps().size() - 1).orElse(0))));
        lesson = next;
        next.ifPresent(latest::set);
        next.ifPresent(open -> achieve(() -> progress.see(open, step.get())));
        moves.set(moves.get() + 1);
    }

    private void apply(BiConsumer<Experiment, Cue> opening) {
        lesson().ifPresent(open -> opening.accept(
                open.experiment(step.get()),
                Exercises.cue(open.steps().get(step.get()).scene())));
    }

    private void achieve(Runnable mark) {
        mark.run();
        if (!background.isShutdown()) {
            background.execute(progress::sync);
            achievements.set(achievements.get() + 1);
        }
    }

    private Language language() {
        return workspace.appearance().language();
    }

    private static List<Object> setUp(Step step) {
        return List.of(step.scene().settings(), Exercises.cue(step.scene()));
    }
}
