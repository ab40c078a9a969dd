package motionlab.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import motionlab.experiment.Experiment;
import motionlab.experiment.Study;
import motionlab.figure.Theme;
import motionlab.files.ExperimentFile;
import motionlab.files.LastSession;
import motionlab.files.Preferences;
import motionlab.labs.Labs;
import motionlab.lesson.Block;
import motionlab.lesson.Lesson;
import motionlab.lesson.Lessons;
import motionlab.lesson.Progress;
import motionlab.lesson.Tex;
import motionlab.text.BadInput;
import motionlab.text.Language;
import motionlab.text.Message;
import motionlab.ui.files.Documents;
import motionlab.ui.lesson.LessonSession;
import motionlab.ui.state.Appearance;
import motionlab.ui.state.Cue;
import motionlab.ui.state.Notice;
import motionlab.ui.state.Workspace;

/** What the window starts with: what was asked for, or else where the app was left, or else the first lesson. */
public record Opening(
        Request request,
        Preferences preferences,
        Progress progress,
        Optional<LastSession> last,
        Study study,
        List<Message> warnings) {

    /** What the command line asked for. {@code step} counts from 0. */
    public record Request(
            Optional<Path> file,
            Optional<Experiment> experiment,
            int step,
            Optional<Language> language,
            Optional<Theme> theme) {
        public static final Request NOTHING =
                new Request(Optional.empty(), Optional.empty(), 0, Optional.empty(), Optional.empty());
    }

    /** Reads and computes all that the first picture needs. It does not need JavaFX. */
    public static Opening prepare(Request request) {
        List<Message> warnings = new ArrayList<>();
        Preferences preferences = Preferences.load(warnings::add);
        Progress progress = Progress.load();
        Optional<Experiment> asked = request.experiment()
                .or(() ->
                        request.file().filter(file -> !Documents.isLesson(file)).map(ExperimentFile::read));
        if (asked.isPresent()) {
            return new Opening(request, preferences, progress, Optional.empty(), Study.of(asked.get()), warnings);
        }
        Optional<LastSession> last = request.file().isPresent() ? Optional.empty() : LastSession.load(warnings::add);
        if (last.isPresent()) {
            try {
                return new Opening(
                        request,
                        preferences,
                        progress,
                        last,
                        Study.of(last.get().experiment()),
                        warnings);
            } catch (BadInput e) {
                warnings.add(e.reason());
            }
        }
        Lesson first = Lessons.builtIn(Labs.names().get(0), language(request, preferences))
                .orElseThrow();
        return new Opening(request, preferences, progress, Optional.empty(), Study.of(first.experiment(0)), warnings);
    }

    /** False if it is known that the lesson's step has none. */
    public boolean mayShowFormulas() {
        int step = last.map(LastSession::step).orElse(request.step());
        return request.file().isPresent()
                || last.flatMap(LastSession::lessonFile).isPresent()
                || Lessons.builtIn(study.experiment().lab().name(), language(request, preferences)).stream()
                        .flatMap(lesson ->
                                lesson.steps().stream().skip(Math.max(0, step)).limit(1))
                        .flatMap(each -> Block.flatten(each.blocks()))
                        .flatMap(block -> block.texts().stream())
                        .anyMatch(prose -> prose.spans().stream().anyMatch(Tex.class::isInstance));
    }

    Appearance appearance() {
        return Appearance.plain(language(request, preferences), request.theme().orElse(preferences.theme()));
    }

    boolean onHomePage() {
        return last.map(LastSession::onHomePage).orElse(false);
    }

    void showIn(Workspace workspace, LessonSession lessons, Documents documents) {
        Experiment experiment = study.experiment();
        String lab = experiment.lab().name();
        Optional<Path> file = request.file();
        if (last.isPresent()) {
            resume(last.get(), workspace, lessons, documents);
        } else if (file.isPresent() && !Documents.isLesson(file.get())) {
            documents.show(experiment, file.get());
        } else if (file.isPresent() && request.experiment().isEmpty()) {
            documents.open(file.get());
        } else if (file.isPresent()
                || !(request.experiment().isEmpty()
                        || experiment.settings().equals(experiment.lab().defaults()))) {
            lessons.attach(lab, file, request.step());
            workspace.open(experiment.untimed(), Cue.of(experiment.untimed()));
        } else {
            lessons.openLab(lab, request.step());
        }
        if (!warnings.isEmpty()) {
            workspace.noticeProperty().set(Optional.of(new Notice(warnings, true)));
        }
    }

    /** Reset goes back to the step's own start, and the user's changes are laid over that. */
    private static void resume(LastSession last, Workspace workspace, LessonSession lessons, Documents documents) {
        String lab = last.experiment().lab().name();
        if (last.lessonFile().isPresent()) {
            workspace.open(last.experiment(), Cue.of(last.experiment()));
            lessons.attach(lab, last.lessonFile(), last.step());
        } else {
            lessons.openLab(lab, last.step());
            workspace.resume(last.experiment());
        }
        documents.fileProperty().set(last.file());
    }

    private static Language language(Request request, Preferences preferences) {
        return request.language().or(preferences::language).orElseGet(Language::ofSystem);
    }
}
