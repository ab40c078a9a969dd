package motionlab.ui.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import motionlab.experiment.Experiment;
import motionlab.experiment.Study;
import motionlab.export.Csv;
import motionlab.export.ExportOptions;
import motionlab.export.Exporter;
import motionlab.export.PictureFormat;
import motionlab.figure.Theme;
import motionlab.lab.Outcome;
import motionlab.lesson.Lesson;
import motionlab.lesson.Scene;
import motionlab.lesson.Worksheet;
import motionlab.text.BadInput;
import motionlab.text.Language;
import motionlab.text.Message;
import motionlab.ui.figures.FigureArea;
import motionlab.ui.kit.Images;
import motionlab.ui.lesson.LessonSession;
import motionlab.ui.state.Chore;
import motionlab.ui.state.Workspace;

/** Takes pictures, tables and worksheets out of the window. */
public final class Exports {
    private static final int SLIDE_WIDTH = 1920;
    private static final int SLIDE_HEIGHT = 1080;

    private final Workspace workspace;
    private final LessonSession lessons;
    private final FigureArea figures;
    private final Chore chore;
    private final Chooser chooser;
    private ExportChoices remembered = ExportChoices.FIRST;

    public Exports(Workspace workspace, LessonSession lessons, FigureArea figures, Chore chore, Chooser chooser) {
        this.workspace = workspace;
        this.lessons = lessons;
        this.figures = figures;
        this.chore = chore;
        this.chooser = chooser;
    }

    /** Copies the current figure at slide size. */
    public void copyCurrent() {
        copy(moment(), asShown(List.of(currentFigure()), SLIDE_WIDTH, SLIDE_HEIGHT, Theme.LIGHT, false));
    }

    public void saveTable(String name) {
        Outcome<?> outcome = workspace.study().outcome();
        save(
                new Chooser.Kind("CSV", List.of(".csv")),
                outcome.lab().name() + "-" + name,
                (file, progress) -> Csv.write(outcome.table(name), file));
    }

    /** Writes the worksheet, and its answer key beside it. */
    public void saveWorksheet() {
        lessons.lesson().ifPresent(this::saveWorksheet);
    }

    private void saveWorksheet(Lesson lesson) {
        Language language = workspace.appearance().language();
        chooser.toSave(new Chooser.Kind("HTML", List.of(".html")), lesson.lab().name() + "-worksheet.html")
                .ifPresent(sheet -> {
                    Path key = Worksheet.keyBeside(sheet);
                    chore.write(
                            Message.of("window", "writing", Documents.name(sheet)),
                            progress -> Worksheet.write(lesson, language, sheet, key),
                            () -> workspace.tell(List.of(Message.of(
                                    "window", "saved.worksheet", Documents.name(sheet), Documents.name(key)))));
                });
    }

    Workspace workspace() {
        return workspace;
    }

    ExportChoices remembered() {
        return remembered;
    }

    void remember(ExportChoices choices) {
        remembered = choices;
    }

    String currentFigure() {
        return figures.current().name();
    }

    /** The study on screen, at the time on screen. */
    Study moment() {
        return workspace.study().at(workspace.playback().time());
    }

    /** Options that keep the zoom, highlights and speed that are on screen. */
    ExportOptions asShown(List<String> names, int width, int height, Theme theme, boolean transparent) {
        return new ExportOptions(
                        names, width, height, theme, workspace.appearance().language(), transparent)
                .withViews(figures.zoomedViews())
                .withHighlights(workspace.cueProperty().get().highlights())
                .withSpeed(workspace.playback().speedProperty().get());
    }

    void copy(Study study, ExportOptions options) {
        chore.start(Message.of("window", "drawing"), progress -> Images.of(Exporter.image(study, options)), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            workspace.tell(List.of(Message.of("window", "copied")));
        });
    }

    /** Returns whether the user went ahead. */
    boolean savePicture(Study study, ExportOptions options, PictureFormat format) {
        String stem = study.experiment().lab().name()
                + (options.figures().size() == 1 ? "-" + options.figures().get(0) : "");
        return save(
                new Chooser.Kind(format.name(), List.of("." + format.extension())),
                stem,
                (file, progress) -> Exporter.write(study, options, file, progress));
    }

    /** Writes each figure of each of the lesson's steps into a new folder. Returns whether the user went ahead. */
    boolean saveLesson(ExportOptions options, PictureFormat format) {
        Lesson lesson = lessons.lesson().orElseThrow(() -> BadInput.of("window", "problem.noLesson"));
        Optional<Path> parent = chooser.folder();
        parent.map(folder -> unused(folder, lesson.lab().name() + "-figures"))
                .ifPresent(folder -> chore.start(
                        Message.of("window", "writing", Documents.name(folder)),
                        progress -> Exporter.writeAll(
                                jobs(lesson, options.withViews(Map.of())), folder, format.extension(), progress),
                        files -> workspace.tell(
                                List.of(Message.of("window", "saved.all", files.size(), folder.toString())))));
        return parent.isPresent();
    }

    private static List<Exporter.Job> jobs(Lesson lesson, ExportOptions options) {
        List<Exporter.Job> jobs = new ArrayList<>();
        for (int step = 0; step < lesson.steps().size(); step++) {
            Scene scene = lesson.steps().get(step).scene();
            Experiment experiment = lesson.pictured(step);
            Study study = Study.of(experiment);
            for (String figure : experiment.shownFigures()) {
                ExportOptions own = options.withFigures(List.of(figure))
                        .withHighlights(scene.highlight())
                        .withSpeed(scene.speed());
                jobs.add(new Exporter.Job(String.format(Locale.ROOT, "%02d-%s", step + 1, figure), study, own));
            }
        }
        return jobs;
    }

    /** No dialog has confirmed replacing anything here, so the folder is a new one. */
    private static Path unused(Path parent, String name) {
        Path folder = parent.resolve(name);
        for (int copy = 2; Files.exists(folder); copy++) {
            folder = parent.resolve(name + "-" + copy);
        }
        return folder;
    }

    private boolean save(Chooser.Kind kind, String stem, BiConsumer<Path, DoubleConsumer> writer) {
        Optional<Path> chosen = chooser.toSave(kind, stem + kind.endings().get(0));
        chosen.ifPresent(file -> chore.write(
                Message.of("window", "writing", Documents.name(file)),
                progress -> writer.accept(file, progress),
                () -> workspace.tell(List.of(Message.of("window", "saved", Documents.name(file))))));
        return chosen.isPresent();
    }
}
