package motionlab.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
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
        return chosen(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> toSave(Kind kind, String suggestedName) {
        FileChooser chooser = chooser(kind);
        chooser.setInitialFileName(suggestedName);
        Optional<Path> answer = chosen(chooser.showSaveDialog(owner));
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
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        return chosen(chooser.showDialog(owner));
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

    private Optional<Path> chosen(@Nullable File file) {
        if (file != null && file.getParentFile() != null) {
            folder = file.getParentFile();
        }
        return Optional.ofNullable(file).map(File::toPath);
    }
}
