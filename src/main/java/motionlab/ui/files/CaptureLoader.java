package motionlab.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuItem;
import motionlab.files.CaptureFile;
import motionlab.files.CaptureReader;
import motionlab.loop.Capture;
import motionlab.loop.Loop;
import motionlab.setting.Edit;
import motionlab.text.Message;
import motionlab.ui.kit.Menus;
import motionlab.ui.state.Chore;
import motionlab.ui.state.Workspace;

/** Loads a real game's frame times into the settings, and lets the user pick another of the file's streams. */
public final class CaptureLoader {
    static final List<String> ENDINGS = List.of(".csv", ".txt", ".tsv", ".log");

    private record Loaded(Path file, CaptureFile content) {}

    private final Workspace workspace;
    private final Chore chore;
    private final Chooser chooser;
    private Optional<Loaded> last = Optional.empty();

    CaptureLoader(Workspace workspace, Chore chore, Chooser chooser) {
        this.workspace = workspace;
        this.chore = chore;
        this.chooser = chooser;
    }

    public void choose() {
        chooser.toOpen(new Chooser.Kind(workspace.appearance().words("window").get("kind.capture"), ENDINGS))
                .ifPresent(file -> load(file, Optional.empty()));
    }

    public boolean hasOtherStreams(Capture capture) {
        return last.filter(loaded -> loaded.content().streams().size() > 1
                        && loaded.content().capture().equals(capture))
                .isPresent();
    }

    public List<MenuItem> streamItems() {
        return last.stream()
                .flatMap(loaded -> loaded.content().streams().stream()
                        .map(stream -> Menus.check(
                                stream,
                                stream.equals(loaded.content().stream()),
                                () -> load(loaded.file(), Optional.of(stream)))))
                .toList();
    }

    void load(Path file, Optional<String> stream) {
        chore.start(
                Message.of("window", "reading", String.valueOf(file.getFileName())),
                progress -> CaptureReader.read(file, stream, progress),
                content -> {
                    last = Optional.of(new Loaded(file, content));
                    workspace.edit(
                            settings -> Edit.to(settings.with(Loop.CAPTURE.name(), content.capture()))
                                    .at(0),
                            new Object());
                    workspace.onceShown(() -> workspace.tell(content.notes()));
                });
    }
}
