package motionlab.ui.files.internal;

import java.util.List;
import java.util.Optional;
import motionlab.files.internal.TextFolder;
import motionlab.labs.ready.internal.ReadyCode;
import motionlab.text.Message;
import motionlab.ui.files.Chooser;
import motionlab.ui.state.Chore;
import motionlab.ui.state.Notice;
import motionlab.ui.state.Workspace;
import motionlab.ui.state.internal.Offer;

/** Saves ready code into a folder. A folder dialog does not ask about the files within, so this does. */
public record ScriptSaving(Workspace workspace, Chore chore, Chooser chooser) {
    public void save(ReadyCode code) {
        chooser.folder()
                .map(folder -> new TextFolder(folder, code.files()))
                .ifPresent(scripts -> chore.start(writing(scripts), progress -> scripts.inTheWay(), taken -> {
                    if (taken.isEmpty()) {
                        write(code, scripts);
                    } else {
                        ask(code, scripts, taken);
                    }
                }));
    }

    private void ask(ReadyCode code, TextFolder scripts, List<String> taken) {
        workspace
                .noticeProperty()
                .set(Optional.of(new Notice(
                        List.of(Message.of(ReadyCode.WORDS, "taken", String.join(", ", taken))),
                        true,
                        List.of(
                                new Offer("otherFolder", () -> save(code)),
                                new Offer("replaceFiles", () -> write(code, scripts))))));
    }

    private void write(ReadyCode code, TextFolder scripts) {
        chore.write(
                writing(scripts),
                progress -> scripts.write(),
                () -> workspace.tell(List.of(Message.of(
                        ReadyCode.WORDS, "saved", String.join(", ", code.files().keySet()), scripts.folder()))));
    }

    private static Message writing(TextFolder scripts) {
        return Message.of("window", "writing", scripts.folder());
    }
}
