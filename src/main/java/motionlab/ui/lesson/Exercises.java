package motionlab.ui.lesson;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import motionlab.lab.Lab;
import motionlab.lesson.Exercise;
import motionlab.lesson.Scene;
import motionlab.lesson.Values;
import motionlab.setting.Settings;
import motionlab.ui.state.Cue;
import motionlab.ui.state.LatestJob;
import motionlab.ui.state.Workspace;
import motionlab.ui.state.internal.Place;

/** How far the learner has got with this step's exercises. It outlives the cards, which a new theme or language remakes. */
final class Exercises {
    /** The work on one exercise. Each kind uses its own fields. */
    static final class Attempt {
        final Set<Integer> picked = new LinkedHashSet<>();
        int variant;
        String typed = "";
        OptionalDouble given = OptionalDouble.empty();
        boolean answerShown;
        boolean started;
        boolean met;
        int hints;
    }

    private final Workspace workspace;
    private final Consumer<Exercise> solved;
    private final Map<String, Attempt> attempts = new HashMap<>();
    private final Map<Settings, Values> runs = new HashMap<>();
    private final Set<Settings> asked = new HashSet<>();
    private final LatestJob job = new LatestJob("question");
    private final IntegerProperty arrivals = new SimpleIntegerProperty();

    Exercises(Workspace workspace, Consumer<Exercise> solved) {
        this.workspace = workspace;
        this.solved = solved;
    }

    static Cue cue(Scene scene) {
        return Place.cue(scene);
    }

    Attempt attempt(Exercise exercise) {
        return attempts.computeIfAbsent(exercise.id(), id -> new Attempt());
    }

    void solve(Exercise exercise) {
        solved.accept(exercise);
    }

    /** Shows a scene in the lab. That ends any challenge under way, so that a button cannot win it. */
    void run(Lab<?> lab, Scene scene) {
        attempts.values().forEach(attempt -> attempt.started = false);
        if (workspace.wanted().lab().name().equals(lab.name())) {
            workspace.apply(scene.settings(), cue(scene));
        } else {
            workspace.open(scene.experiment(lab), cue(scene));
        }
    }

    /** The values of a run that is not on screen. They are empty until it has been computed in the background. */
    Optional<Values> valuesOf(Lab<?> lab, Settings settings) {
        if (asked.add(settings)) {
            List<Settings> missing =
                    asked.stream().filter(each -> !runs.containsKey(each)).toList();
            job.submit(
                    () -> missing.stream()
                            .map(each -> Values.of(lab.compute(each)))
                            .toList(),
                    (computed, last) -> {
                        computed.forEach(values -> runs.put(values.settings(), values));
                        arrivals.set(arrivals.get() + 1);
                    },
                    workspace::complain);
        }
        return Optional.ofNullable(runs.get(settings));
    }

    /** Changes when a run that was asked for is ready. */
    ReadOnlyIntegerProperty arrivalsProperty() {
        return arrivals;
    }

    void forget() {
        job.cancel();
        attempts.clear();
        runs.clear();
        asked.clear();
    }
}
