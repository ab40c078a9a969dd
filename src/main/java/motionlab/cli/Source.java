package motionlab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import motionlab.experiment.Experiment;
import motionlab.files.CaptureFile;
import motionlab.files.CaptureReader;
import motionlab.files.ExperimentFile;
import motionlab.labs.Labs;
import motionlab.loop.Loop;
import motionlab.setting.Typed;
import motionlab.text.BadInput;
import motionlab.text.Message;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** SOURCE and the options that go wherever it does. */
final class Source {
    @Parameters(paramLabel = "SOURCE", arity = "0..1", descriptionKey = "source")
    private @Nullable String name;

    @Option(names = "--set", paramLabel = "NAME=VALUE")
    private List<String> assignments = new ArrayList<>();

    @Option(names = "--stream", paramLabel = "NAME")
    private @Nullable String stream;

    boolean isGiven() {
        return name != null;
    }

    boolean isChanged() {
        return !assignments.isEmpty() || stream != null;
    }

    /** Empty for a lab's name, which wins over a file of the same name. */
    Optional<Path> file() {
        if (name == null) {
            throw BadInput.of(Terminal.SCOPE, "noSource", String.join(", ", Labs.names()));
        }
        if (Labs.names().contains(name)) {
            return Optional.empty();
        }
        Path file = Terminal.path(name);
        if (name.isBlank() || (!Files.exists(file) && name.matches("[^./\\\\]*"))) {
            throw BadInput.unknown("what.lab", name, Labs.names());
        }
        return Optional.of(file);
    }

    /** The experiment that SOURCE names, with every --set laid over it. */
    Experiment experiment(Terminal terminal) {
        Experiment experiment =
                file().map(ExperimentFile::read).orElseGet(() -> Experiment.of(Labs.named(String.valueOf(name))));
        return changed(experiment, changes(terminal));
    }

    static Experiment changed(Experiment experiment, Map<String, Object> changes) {
        return experiment.with(experiment.settings().withAll(changes));
    }

    /** Each --set, by name. A capture's file is read here. */
    Map<String, Object> changes(Terminal terminal) {
        Map<String, Object> changes = new LinkedHashMap<>();
        for (String assignment : assignments) {
            String[] parts = assignment.split("[=＝]", 2);
            if (parts.length < 2) {
                throw BadInput.of(Terminal.SCOPE, "assignment", BadInput.quote(assignment));
            }
            changes.put(parts[0].strip(), parts[1]);
        }
        if (changes.get(Loop.CAPTURE.name()) instanceof String file && !Typed.isNone(file)) {
            CaptureFile read = Terminal.option(
                    Loop.CAPTURE.name(),
                    () -> CaptureReader.read(Terminal.path(file), Optional.ofNullable(stream), terminal.progress()));
            read.notes().forEach(terminal::note);
            if (read.streams().size() > 1 && stream == null) {
                terminal.note(Message.of(Terminal.SCOPE, "chooseStream"));
            }
            changes.put(Loop.CAPTURE.name(), read.capture());
        } else if (stream != null) {
            throw BadInput.of(Terminal.SCOPE, "needs", "--stream", "--set capture=FILE");
        }
        return changes;
    }
}
