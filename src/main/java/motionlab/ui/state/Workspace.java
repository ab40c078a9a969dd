package motionlab.ui.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import motionlab.experiment.Experiment;
import motionlab.experiment.Pin;
import motionlab.experiment.Study;
import motionlab.setting.Edit;
import motionlab.setting.Settings;
import motionlab.text.BadInput;
import motionlab.text.Language;
import motionlab.text.Message;
import motionlab.ui.state.internal.HiddenValues;

/**
 * The experiment in the window. A change is computed in the background and then shown; if it is refused, the last good
 * run stays and a notice says why.
 */
public final class Workspace {
    private final ObjectProperty<Appearance> appearance;
    private final ReadOnlyObjectWrapper<Showing> showing;
    private final ReadOnlyObjectWrapper<Study> study;
    private final ReadOnlyObjectWrapper<Cue> cue = new ReadOnlyObjectWrapper<>(Cue.PLAIN);
    private final ObjectProperty<Optional<Notice>> notice = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty valuesHidden = new SimpleBooleanProperty();
    private final HiddenValues hiddenValues;
    private final ReadOnlyIntegerWrapper freshStarts = new ReadOnlyIntegerWrapper();
    private final Playback playback = new Playback(() -> study().outcome().run());
    private final History history = new History();
    private final LatestJob job = new LatestJob("lab");
    private final List<Runnable> onceShown = new ArrayList<>();
    private final ReadOnlyIntegerWrapper openings = new ReadOnlyIntegerWrapper();
    private final Map<String, List<Pin>> pinsByLab = new HashMap<>();
    private Experiment wanted;
    private Experiment start;
    private Cue startCue = Cue.PLAIN;

    public Workspace(Study first, Appearance initial) {
        appearance = new SimpleObjectProperty<>(initial);
        showing = new ReadOnlyObjectWrapper<>(Showing.of(first, initial.language()));
        study = new ReadOnlyObjectWrapper<>(first);
        hiddenValues = new HiddenValues(study, valuesHidden);
        wanted = first.experiment();
        start = wanted;
        appearance.addListener((property, before, now) -> {
            if (before.language() != now.language()) {
                submit(wanted, Optional.empty());
            }
        });
    }

    /** Starts afresh from an experiment, as a lesson step or an opened file does. Reset comes back to here. */
    public void open(Experiment experiment, Cue howToShow) {
        startFrom(experiment, howToShow);
        begin(experiment, howToShow);
    }

    /** Like {@link #open}, but the runs that the user has pinned in that lab stay. For moving between lesson steps. */
    public void openStep(Experiment experiment, Cue howToShow) {
        startFrom(experiment, howToShow);
        begin(experiment.withPins(pinsByLab.getOrDefault(experiment.lab().name(), List.of())), howToShow);
    }

    /** Goes on with an experiment as it was left, within the step that has just been opened. */
    public void resume(Experiment left) {
        Cue saved = Cue.of(left);
        begin(
                left,
                new Cue(
                        saved.show(),
                        startCue.highlights(),
                        startCue.controls(),
                        startCue.speed(),
                        saved.at(),
                        saved.play()));
    }

    /** Shows other settings of this lab, as a "Try it" button, a question or a challenge does. */
    public void apply(Settings settings, Cue howToShow) {
        begin(wanted.with(settings), howToShow);
    }

    /** Changes the highlights and the controls in view, and nothing else. */
    public void cue(Cue emphasis) {
        cue.set(emphasis);
    }

    public void reset() {
        playback.loopingProperty().set(true);
        valuesHidden.set(false);
        hiddenValues.forgetClicks();
        begin(start, startCue);
    }

    /** Makes one change that can be undone. A BadInput from it becomes a notice. */
    public void change(UnaryOperator<Experiment> change) {
        attempt(() -> submit(change.apply(wanted), Optional.of(new Object())));
    }

    /** Changes the settings. Edits that give an equal {@code gesture} in a row are undone together. False if refused. */
    public boolean edit(Function<Settings, Edit> editor, Object gesture) {
        return attempt(() -> {
            Edit edit = editor.apply(wanted.settings());
            Runnable move = () -> {
                edit.time().ifPresent(playback::seek);
                switch (edit.playback()) {
                    case PLAY -> playback.play();
                    case PAUSE -> playback.pause();
                    case UNCHANGED -> {}
                }
            };
            boolean same = edit.settings().equals(wanted.settings());
            if (same && !isBusy()) {
                move.run();
                return;
            }
            onceShown.add(move);
            if (!same) {
                submit(wanted.with(edit.settings()), Optional.of(gesture));
            }
        });
    }

    /** Does one of the lab's own actions, at the playback time. */
    public void act(String action) {
        onceShown(() -> edit(settings -> study().outcome().act(action, playback.time()), new Object()));
    }

    public void undo() {
        history.undo(wanted).ifPresent(earlier -> submit(earlier, Optional.empty()));
    }

    public void redo() {
        history.redo(wanted).ifPresent(later -> submit(later, Optional.empty()));
    }

    /** Runs something that may refuse its input, and turns a refusal into a notice. Returns whether it worked. */
    public boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (BadInput e) {
            complain(e.reason());
            return false;
        }
    }

    public void complain(Message problem) {
        notice.set(Optional.of(new Notice(List.of(problem), true)));
    }

    public void tell(List<Message> news) {
        notice.set(Optional.of(new Notice(news, false)));
    }

    /** Runs something once the latest change is on screen; not at all if that change is refused. */
    public void onceShown(Runnable work) {
        if (isBusy()) {
            onceShown.add(work);
        } else {
            work.run();
        }
    }

    /** The last good run. */
    public Study study() {
        return study.get();
    }

    /** The experiment with every change so far, even if its run is not ready yet. */
    public Experiment wanted() {
        return wanted;
    }

    /** What is on screen, at the time on screen. */
    public Experiment snapshot() {
        return study().experiment().at(playback.time());
    }

    public Appearance appearance() {
        return appearance.get();
    }

    public Playback playback() {
        return playback;
    }

    public boolean isBusy() {
        return job.busyProperty().get();
    }

    public ObjectProperty<Appearance> appearanceProperty() {
        return appearance;
    }

    public ReadOnlyObjectProperty<Study> studyProperty() {
        return study.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Showing> showingProperty() {
        return showing.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Cue> cueProperty() {
        return cue.getReadOnlyProperty();
    }

    public ObjectProperty<Optional<Notice>> noticeProperty() {
        return notice;
    }

    public HiddenValues hiddenValues() {
        return hiddenValues;
    }

    /** Whether answers are shown as "?" until the class has guessed. */
    public BooleanProperty valuesHiddenProperty() {
        return valuesHidden;
    }

    /** Counts the times that a step or a file has been opened. */
    public ReadOnlyIntegerProperty openingsProperty() {
        return openings.getReadOnlyProperty();
    }

    /** Counts openings and resets, on which views drop their zoom and measurements. */
    public ReadOnlyIntegerProperty freshStartsProperty() {
        return freshStarts.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty busyProperty() {
        return job.busyProperty();
    }

    public ReadOnlyBooleanProperty canUndoProperty() {
        return history.canUndo();
    }

    public ReadOnlyBooleanProperty canRedoProperty() {
        return history.canRedo();
    }

    private void startFrom(Experiment experiment, Cue howToShow) {
        pinsByLab.put(wanted.lab().name(), wanted.pins());
        start = experiment;
        startCue = howToShow;
        openings.set(openings.get() + 1);
    }

    private void begin(Experiment experiment, Cue howToShow) {
        onceShown.clear();
        onceShown.add(() -> {
            cue.set(howToShow);
            freshStarts.set(freshStarts.get() + 1);
            playback.speedProperty().set(howToShow.speed());
            boolean still = howToShow.play() && appearance().reducedMotion();
            playback.pause();
            playback.seek(still && howToShow.at() == 0 ? study().outcome().posterTime() : howToShow.at());
            if (howToShow.play() && !still) {
                playback.play();
            }
        });
        Experiment next = experiment.showing(howToShow.show());
        if (!isBusy()
                && next.equals(study().experiment())
                && showing.get().language() == appearance().language()) {
            // As at start-up, where waiting would have the first picture painted twice.
            want(next);
            show(showing.get(), Optional.empty(), true);
        } else {
            submit(next, Optional.of(new Object()));
        }
    }

    private void want(Experiment experiment) {
        wanted = experiment;
        notice.set(notice.get().filter(shown -> !shown.problem()));
    }

    /** With a gesture, the change is recorded for undo. */
    private void submit(Experiment experiment, Optional<Object> gesture) {
        want(experiment);
        Study earlier = study();
        Language language = appearance().language();
        job.submit(
                () -> Showing.of(earlier.changedTo(experiment), language),
                (next, last) -> show(next, gesture, last),
                this::refuse);
    }

    private void show(Showing next, Optional<Object> gesture, boolean last) {
        Experiment before = study().experiment();
        Experiment now = next.study().experiment();
        if (!isSameLab(before, now)) {
            history.clear();
        } else if (!before.showing(List.of())
                .at(0)
                .equals(now.showing(List.of()).at(0))) {
            gesture.ifPresent(each -> history.record(before, each));
        }
        study.set(next.study());
        showing.set(next);
        playback.seek(playback.time());
        if (last) {
            List<Runnable> due = List.copyOf(onceShown);
            onceShown.clear();
            due.forEach(Runnable::run);
        }
    }

    private void refuse(Message cause) {
        wanted = study().experiment();
        onceShown.clear();
        complain(cause);
    }

    private static boolean isSameLab(Experiment one, Experiment other) {
        return one.lab().name().equals(other.lab().name());
    }
}
