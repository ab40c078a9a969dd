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

    /** A step that plays from the start is pictured at the lab's own choice of moment, since nothing has happened at 0. */
    static Setup of(Lesson lesson, int step) {
        Scene scene = lesson.steps().get(step).scene();
        Experiment shown = Experiment.of(lesson.lab())
                .with(scene.settings())
                .showing(lesson.experiment(step).shownFigures());
        return new Setup(
                scene.play() && scene.at() == 0 ? shown : shown.at(scene.at()), scene.highlight(), scene.speed());
    }

    Setup changed(Map<String, Object> changes) {
        return new Setup(experiment.with(experiment.settings().withAll(changes)), highlights, speed);
    }
}
