package motionlab.cli;

import java.util.Map;
import java.util.Set;
import motionlab.experiment.Experiment;
import motionlab.lesson.Lesson;
import motionlab.lesson.Scene;

/** An experiment, with what a lesson's step adds to its pictures. */
record Setup(Experiment experiment, Set<String> highlights, double speed) {
    static Setup of(Experiment experiment) {
        return new Setup(experiment, Set.of(), 1);
    }

    static Setup of(Lesson lesson, int step) {
        Scene scene = lesson.steps().get(step).scene();
        return new Setup(lesson.pictured(step), scene.highlight(), scene.speed());
    }

    Setup changed(Map<String, Object> changes) {
        return new Setup(experiment.with(experiment.settings().withAll(changes)), highlights, speed);
    }
}
