package motionlab.ui.script.internal;

import java.util.Optional;
import java.util.Set;
import motionlab.experiment.Experiment;
import motionlab.labs.Labs;
import motionlab.labs.script.internal.model.ScriptParameters;
import motionlab.labs.script.internal.symptoms.Symptom;
import motionlab.lesson.Lesson;
import motionlab.lesson.Lessons;
import motionlab.setting.Edit;
import motionlab.text.Language;
import motionlab.text.Message;
import motionlab.ui.state.Cue;
import motionlab.ui.state.Workspace;
import motionlab.ui.state.internal.Opened;
import motionlab.ui.state.internal.Place;
import motionlab.ui.state.internal.Work;

/** The way from a symptom to its script, its fix, its lesson and ready code. Each Runnable brings a pane into view. */
public record Symptoms(
        Workspace workspace, ScriptSession session, Runnable showScript, Runnable showLesson, Runnable showReadyCode) {

    public void open(Symptom symptom) {
        Language language = workspace.appearance().language();
        workspace.load(Message.of(Symptom.WORDS, symptom.key()), () -> {
            Experiment faulty = Experiment.of(Labs.named(ScriptParameters.LAB))
                    .with(symptom.settings(language))
                    .showing(symptom.figures());
            Cue cue = new Cue(symptom.figures(), Set.of(), Set.of(), symptom.speed(), 0, true);
            Place place = Place.builtIn(ScriptParameters.LAB, Integer.MAX_VALUE, language);
            return Opened.of(Work.of(faulty, cue, place, Optional.empty())).andThen(showScript);
        });
    }

    void setFixed(Symptom symptom, boolean fixed) {
        Symptom.Version version = symptom.version(fixed, workspace.appearance().language());
        workspace.edit(
                settings -> Edit.to(settings.with(ScriptParameters.SOURCE, version.code()))
                        .at(0)
                        .andPlay(),
                version);
    }

    void openLesson(Symptom symptom) {
        session.leaveFor(symptom.lesson, () -> ScriptSession.stepOf(symptom.lesson, symptom.step), showLesson);
    }

    void openReadyCode(Symptom symptom) {
        session.leaveFor(symptom.readyLab, () -> conclusionOf(symptom.readyLab), showReadyCode);
    }

    /** The last step that is set in the lab itself, and not in the script lab. */
    private static int conclusionOf(String lab) {
        Lesson lesson = Lessons.builtIn(lab, Language.ENGLISH).orElseThrow();
        return lesson.steps().stream()
                .map(step -> lesson.labOf(step.scene().settings()).name())
                .toList()
                .lastIndexOf(lab);
    }
}
