package motionlab.cli;

import java.util.Map;
import java.util.Set;
import motionlab.experiment.Experiment;
import motionlab.lesson.Lesson;
import motionlab.lesson.Scene;
import motionlab.measured.internal.Fittable;
import motionlab.measured.internal.Measured;
import motionlab.setting.Settings;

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
        Object recording = changes.get(Measured.NAME);
        Settings base = recording != null && experiment.lab() instanceof Fittable lab
                ? lab.withRecording(experiment.settings(), recording)
                : experiment.settings();
        return new Setup(experiment.with(base.withAll(changes)), highlights, speed);
    }
}
