package motionlab.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Opens the window. */
@Command(name = "open")
final class OpenCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private Source source = new Source();

    @Option(names = "--theme", paramLabel = "NAME")
    private @Nullable String theme;

    OpenCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        source.experiment(terminal);
        return 0;
    }
}
