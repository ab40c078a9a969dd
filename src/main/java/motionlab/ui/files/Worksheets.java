package motionlab.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import motionlab.lesson.Lesson;
import motionlab.lesson.NumberQuestion;
import motionlab.lesson.Worksheet;
import motionlab.text.Language;
import motionlab.text.Message;
import motionlab.ui.state.Chore;
import motionlab.ui.state.Notice;
import motionlab.ui.state.Workspace;
import motionlab.ui.state.internal.Offer;

/** Saves a lesson's worksheet with its key, and offers the next version if its numbers can vary. */
record Worksheets(Workspace workspace, Chore chore, Chooser chooser, Lesson lesson) {
    void save(int version) {
        Language language = workspace.appearance().language();
        boolean varied = lesson.exercises().stream()
                .anyMatch(each -> each instanceof NumberQuestion question
                        && question.variants().size() > 1);
        OptionalInt number = varied ? OptionalInt.of(version) : OptionalInt.empty();
        List<Offer> next = varied ? List.of(new Offer("anotherVersion", () -> save(version + 1))) : List.of();
        String name = lesson.lab().name() + "-worksheet" + (version > 1 ? "-" + version : "") + ".html";
        chooser.toSave(new Chooser.Kind("HTML", List.of(".html")), name).ifPresent(sheet -> {
            Path key = Worksheet.keyBeside(sheet);
            Message saved = Message.of("window", "saved.worksheet", Documents.name(sheet), Documents.name(key));
            chore.write(
                    Message.of("window", "writing", Documents.name(sheet)),
                    progress -> Worksheet.write(lesson, language, number, sheet, key),
                    () -> workspace.noticeProperty().set(Optional.of(new Notice(List.of(saved), false, next))));
        });
    }
}
