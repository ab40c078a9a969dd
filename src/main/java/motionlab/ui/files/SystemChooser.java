package motionlab.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The system's own file dialogs. They start in the folder that was last used. */
public final class SystemChooser implements Chooser {
    private final Window owner;
    private File folder = new File(System.getProperty("user.home"));

    public SystemChooser(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> toOpen(Kind kind) {
        FileChooser chooser = chooser(kind);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("*.*", "*.*"));
        return ask(() -> chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> toSave(Kind kind, String suggestedName) {
        FileChooser chooser = chooser(kind);
        chooser.setInitialFileName(suggestedName);
        Optional<Path> answer = ask(() -> chooser.showSaveDialog(owner));
        if (answer.isEmpty()
                || kind.endings().stream().anyMatch(answer.get().toString().toLowerCase(Locale.ROOT)::endsWith)) {
            return answer;
        }
        // The dialog has only confirmed replacing the name as typed, so a longer name that exists is asked about again.
        Path completed = Path.of(answer.get() + kind.endings().get(0));
        return Files.exists(completed) ? toSave(kind, String.valueOf(completed.getFileName())) : Optional.of(completed);
    }

    @Override
    public Optional<Path> folder() {
        return folder("");
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        return ask(() -> chooser.showDialog(owner));
    }

    private FileChooser chooser(Kind kind) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(kind.label());
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        kind.label(),
                        kind.endings().stream().map(ending -> "*" + ending).toList()));
        return chooser;
    }

    /** JavaFX fixes the owner's size while a dialog is open, on which Openbox takes it out of the maximised state. */
    private Optional<Path> ask(Supplier<@Nullable File> dialog) {
        boolean maximised = owner instanceof Stage stage && stage.isMaximized();
        File file = dialog.get();
        if (maximised) {
            // The window manager refuses until GTK has told it that the size is free again.
            PauseTransition freed = new PauseTransition(Duration.millis(250));
            freed.setOnFinished(event -> ((Stage) owner).setMaximized(true));
            freed.play();
        }
        if (file != null && file.getParentFile() != null) {
            folder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
