package motionlab.ui.script.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import motionlab.labs.script.internal.symptoms.Symptom;
import motionlab.text.Words;
import motionlab.ui.kit.Column;
import motionlab.ui.kit.Parts;

/** Above the script of a symptom: why it goes wrong, and the ways on to its fix, its lesson and ready code. */
final class SymptomCard {
    final Column node = Parts.styled(new Column(), "finding", "symptom");

    private final Symptoms symptoms;
    private final IntConsumer goTo;
    private List<Object> shown = List.of();

    SymptomCard(Symptoms symptoms, IntConsumer goTo) {
        this.symptoms = symptoms;
        this.goTo = goTo;
        node.setId("symptom");
    }

    void show(Optional<Symptom.Version> version, Words words) {
        Parts.show(node, version.isPresent());
        if (!shown.equals(List.of(version, words))) {
            shown = List.of(version, words);
            version.ifPresent(present -> fill(present, words.in(Symptom.WORDS)));
        }
    }

    private void fill(Symptom.Version version, Words words) {
        Symptom symptom = version.symptom();
        boolean fixed = version.fixed();
        boolean focused = node.isFocusWithin();
        Button toggle = button("fix", words.get(fixed ? "break" : "fix"), () -> symptoms.setFixed(symptom, !fixed));
        Button ready = button("ready", words.get("ready"), () -> symptoms.openReadyCode(symptom));
        Parts.styled(fixed ? ready : toggle, "accent");
        Parts.mark(node, "sound", fixed);
        Parts.mark(node, "found", !fixed);
        node.getChildren()
                .setAll(
                        Parts.wrapping(symptom.title(words.language()), "bold"),
                        Parts.wrapping(words.get(symptom.key() + (fixed ? ".cure" : ".cause")), "fine"),
                        Parts.styled(
                                new FlowPane(
                                        Parts.button(
                                                words.get(fixed ? "fixed" : "blame", version.line()),
                                                () -> goTo.accept(version.line()),
                                                "tool",
                                                "line-link"),
                                        toggle,
                                        button("lesson", words.get("lesson"), () -> symptoms.openLesson(symptom)),
                                        ready),
                                "ways"));
        if (focused) {
            toggle.requestFocus();
        }
    }

    private static Button button(String name, String text, Runnable action) {
        Button button = Parts.button(text, action, "small");
        button.setId("symptom-" + name);
        return button;
    }
}
