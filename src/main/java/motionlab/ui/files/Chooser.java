package motionlab.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for a file or a folder. A kind is a key in the scope "window", with the endings that it stands for. */
public interface Chooser {
    record Kind(String label, List<String> endings) {}

    Optional<Path> toOpen(Kind kind);

    /** The answer has one of the kind's endings. */
    Optional<Path> toSave(Kind kind, String suggestedName);

    Optional<Path> folder();

    /** The same, under a title that says what the folder is for. */
    default Optional<Path> folder(String title) {
        return folder();
    }
}
