package motionlab.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import motionlab.experiment.Experiment;
import motionlab.experiment.Study;
import motionlab.files.AtomicFile;
import motionlab.files.ExperimentFile;
import motionlab.files.Preferences;
import motionlab.lesson.LessonStarter;
import motionlab.text.Message;
import motionlab.ui.lesson.LessonSession;
import motionlab.ui.state.Chore;
import motionlab.ui.state.Cue;
import motionlab.ui.state.Workspace;

/** Opens whatever the user brings (an experiment, a PNG, a lesson or a capture) and saves experiments. */
public final class Documents {
    private static final List<String> EXPERIMENT_ENDINGS = List.of(".motion.yaml", ".yaml", ".yml");
    private static final List<String> LESSON_ENDINGS = List.of(".md", ".markdown");

    private final Workspace workspace;
    private final LessonSession lessons;
    private final Chore chore;
    private final Chooser chooser;
    private final ObjectProperty<Preferences> preferences;
    private final Runnable opened;
    private final CaptureLoader captures;
    private final ObjectProperty<Optional<Path>> file = new SimpleObjectProperty<>(Optional.empty());

    /** {@code opened} runs when something has been opened and should be seen. */
    public Documents(
            Workspace workspace,
            LessonSession lessons,
            Chore chore,
            Chooser chooser,
            ObjectProperty<Preferences> preferences,
            Runnable opened) {
        this.workspace = workspace;
        this.lessons = lessons;
        this.chore = chore;
        this.chooser = chooser;
        this.preferences = preferences;
        this.opened = opened;
        captures = new CaptureLoader(workspace, chore, chooser);
        // A step starts from other settings, which Save must not write over the file.
        workspace.openingsProperty().subscribe((before, now) -> file.set(Optional.empty()));
    }

    public static boolean isLesson(Path path) {
        return Files.isDirectory(path) || endsWith(path, LESSON_ENDINGS);
    }

    public CaptureLoader captures() {
        return captures;
    }

    /** The experiment file that Save writes to. */
    public ObjectProperty<Optional<Path>> fileProperty() {
        return file;
    }

    public void chooseAndOpen() {
        List<String> endings = Stream.of(EXPERIMENT_ENDINGS, List.of(".png"), LESSON_ENDINGS, CaptureLoader.ENDINGS)
                .flatMap(List::stream)
                .toList();
        chooser.toOpen(kind("kind.any", endings)).ifPresent(this::open);
    }

    public void chooseLesson() {
        chooser.toOpen(kind("kind.lesson", LESSON_ENDINGS)).ifPresent(this::openLesson);
    }

    public void chooseLessonFolder() {
        chooser.folder().ifPresent(this::openLesson);
    }

    public void open(Path path) {
        if (isLesson(path)) {
            openLesson(path);
        } else if (endsWith(path, CaptureLoader.ENDINGS) && !ExperimentFile.looksLikeOne(path)) {
            opened.run();
            captures.load(path, Optional.empty());
        } else {
            chore.start(
                    Message.of("window", "reading", name(path)),
                    progress -> Study.of(ExperimentFile.read(path)),
                    study -> show(study.experiment(), path));
        }
    }

    /** Shows an experiment that came from this file. */
    public void show(Experiment experiment, Path source) {
        if (lessons.lesson()
                .filter(open -> open.lab().name().equals(experiment.lab().name()))
                .isEmpty()) {
            lessons.attach(experiment.lab().name(), Optional.empty(), 0);
        }
        workspace.open(experiment, Cue.of(experiment));
        file.set(Optional.of(source.toAbsolutePath()).filter(path -> endsWith(path, EXPERIMENT_ENDINGS)));
        remember(source);
        opened.run();
    }

    public void save() {
        file.get().ifPresentOrElse(this::saveTo, this::saveAs);
    }

    public void saveAs() {
        String suggested =
                file.get().map(Documents::name).orElse(workspace.wanted().lab().name() + EXPERIMENT_ENDINGS.get(0));
        chooser.toSave(kind("kind.experiment", EXPERIMENT_ENDINGS), suggested).ifPresent(this::saveTo);
    }

    /** Writes a starting lesson from the settings on screen, and opens it. */
    public void newLesson() {
        chooser.toSave(
                        kind("kind.lesson", LESSON_ENDINGS),
                        "my-" + workspace.wanted().lab().name() + ".md")
                .ifPresent(path -> workspace.attempt(() -> {
                    AtomicFile.writeText(
                            path,
                            LessonStarter.text(
                                    workspace.snapshot(), workspace.appearance().language()));
                    openLesson(path);
                    workspace.tell(List.of(Message.of("window", "lesson.started", name(path))));
                }));
    }

    public void acceptDrops(Node target) {
        target.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        target.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            dropped.stream().findFirst().ifPresent(first -> open(first.toPath()));
        });
    }

    private void openLesson(Path path) {
        if (workspace.attempt(() -> lessons.openPath(path))) {
            remember(path);
            opened.run();
        }
    }

    private void saveTo(Path path) {
        workspace.onceShown(() -> {
            Experiment experiment = workspace.snapshot();
            chore.write(
                    Message.of("window", "writing", name(path)),
                    progress -> ExperimentFile.write(path, experiment),
                    () -> {
                        file.set(Optional.of(path.toAbsolutePath()));
                        remember(path);
                        workspace.tell(List.of(Message.of("window", "saved", name(path))));
                    });
        });
    }

    private void remember(Path path) {
        preferences.set(preferences.get().withRecent(path.toAbsolutePath()));
    }

    private Chooser.Kind kind(String key, List<String> endings) {
        return new Chooser.Kind(workspace.appearance().words("window").get(key), endings);
    }

    static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    private static boolean endsWith(Path path, List<String> endings) {
        return endings.stream().anyMatch(name(path).toLowerCase(Locale.ROOT)::endsWith);
    }
}
