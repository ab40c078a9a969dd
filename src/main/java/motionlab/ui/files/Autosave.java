package motionlab.ui.files;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import motionlab.experiment.Experiment;
import motionlab.files.LastSession;
import motionlab.files.Preferences;
import motionlab.text.Message;
import motionlab.ui.lesson.LessonSession;
import motionlab.ui.state.Delay;
import motionlab.ui.state.LatestJob;
import motionlab.ui.state.Playback;
import motionlab.ui.state.Workspace;
import org.jspecify.annotations.Nullable;

/** Keeps the preferences and the place in the course on disk, so that the app reopens there even after a crash. */
public final class Autosave {
    private static final double AFTER_SECONDS = 1;

    private final Workspace workspace;
    private final LessonSession lessons;
    private final Documents documents;
    private final ObservableValue<Preferences> preferences;
    private final ObservableValue<Boolean> onHomePage;
    private final LatestJob writer = new LatestJob("autosave");
    private final Delay soon = new Delay(AFTER_SECONDS, this::saveInBackground);
    private Preferences savedPreferences;
    private @Nullable LastSession savedSession;
    private boolean warned;
    private boolean finished;
    private boolean closed;

    public Autosave(
            Workspace workspace,
            LessonSession lessons,
            Documents documents,
            ObservableValue<Preferences> preferences,
            ObservableValue<Boolean> onHomePage) {
        this.workspace = workspace;
        this.lessons = lessons;
        this.documents = documents;
        this.preferences = preferences;
        this.onHomePage = onHomePage;
        savedPreferences = preferences.getValue();
        Playback playback = workspace.playback();
        Stream.of(
                        workspace.studyProperty(),
                        lessons.stepProperty(),
                        documents.fileProperty(),
                        preferences,
                        onHomePage,
                        playback.playingProperty())
                .forEach(property -> property.subscribe((before, now) -> soon.start()));
        playback.timeProperty().subscribe((before, now) -> {
            if (!playback.isPlaying()) {
                soon.start();
            }
        });
    }

    /** Saves at once, as the window closes. */
    public void finish() {
        soon.cancel();
        finished = true;
        LastSession session = session();
        workspace.attempt(() -> write(preferences.getValue(), session, true));
    }

    private void saveInBackground() {
        if (finished) {
            return;
        }
        Preferences now = preferences.getValue();
        LastSession session = session();
        writer.submit(() -> write(now, session, false), (written, last) -> {}, cause -> {
            if (!warned) {
                workspace.complain(Message.of("window", "problem.autosave", cause));
            }
            warned = true;
        });
    }

    /** Left playing, the run is saved with no time, and so plays again. */
    private LastSession session() {
        Experiment experiment = workspace.playback().isPlaying()
                ? workspace.study().experiment().untimed()
                : workspace.snapshot();
        return new LastSession(
                experiment,
                lessons.file(),
                lessons.stepProperty().get(),
                documents.fileProperty().get(),
                onHomePage.getValue());
    }

    private synchronized boolean write(Preferences now, LastSession session, boolean last) {
        if (closed) {
            return false;
        }
        closed = last;
        if (!now.equals(savedPreferences)) {
            now.save();
            savedPreferences = now;
        }
        if (!session.equals(savedSession)) {
            session.save();
            savedSession = session;
        }
        return true;
    }
}
