package motionlab.cli;

import java.util.concurrent.Callable;
import motionlab.experiment.Experiment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Prints the Unity C# for some settings. */
@Command(name = "code")
final class CodeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private Source source = new Source();

    CodeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Experiment experiment = source.experiment(terminal);
        terminal.out()
                .print(experiment
                        .lab()
                        .compute(experiment.settings())
                        .script()
                        .in(terminal.language())
                        .text());
        return 0;
    }
}
