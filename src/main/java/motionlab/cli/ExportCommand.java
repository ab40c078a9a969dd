package motionlab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import motionlab.experiment.Experiment;
import motionlab.experiment.Study;
import motionlab.export.Csv;
import motionlab.export.ExportOptions;
import motionlab.export.Exporter;
import motionlab.export.PictureFormat;
import motionlab.figure.Theme;
import motionlab.files.ExperimentFile;
import motionlab.lesson.Lesson;
import motionlab.setting.Choice;
import motionlab.setting.Quantity;
import motionlab.setting.Typed;
import motionlab.text.BadInput;
import motionlab.text.Message;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes a picture, a folder of pictures, a table or an experiment. It needs no display. */
@Command(name = "export")
final class ExportCommand implements Callable<Integer> {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9}) *[xX×*] *(\\d{1,9})");
    private static final Quantity TIME = Quantity.between(0, 1e9, "s");

    private final Terminal terminal;

    @Mixin
    private Source source = new Source();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true)
    private String output = "";

    @Option(names = "--figure", paramLabel = "NAME", split = ",")
    private List<String> figures = new ArrayList<>();

    @Option(names = "--size", paramLabel = "WxH")
    private @Nullable String size;

    @Option(names = "--at", paramLabel = "SECONDS", descriptionKey = "time")
    private @Nullable String at;

    @Option(names = "--theme", paramLabel = "NAME")
    private String theme = "light";

    @Option(names = "--transparent")
    private boolean transparent;

    @Option(names = "--speed", paramLabel = "FACTOR")
    private @Nullable String speed;

    @Option(names = "--table", paramLabel = "NAME", descriptionKey = "exportTable")
    private @Nullable String table;

    @Option(names = "--all")
    private boolean all;

    @Option(names = "--format", paramLabel = "png|svg|gif")
    private @Nullable String format;

    ExportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Path target = Terminal.path(output);
        source.protectFrom(target, terminal.language());
        String ending = all ? "" : output.substring(output.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (table != null && !ending.equals("csv")) {
            throw BadInput.of(Terminal.SCOPE, "needs", "--table", "-o FILE.csv");
        }
        if (format != null && !all) {
            throw BadInput.of(Terminal.SCOPE, "needs", "--format", "--all");
        }
        if (all) {
            writeAll(target);
        } else if (ending.equals("csv")) {
            Experiment experiment = source.experiment(terminal);
            String name = table == null ? experiment.lab().tableNames().get(0) : table;
            Csv.write(experiment.lab().compute(experiment.settings()).table(name), target);
        } else if (ending.equals("yaml") || ending.equals("yml")) {
            ExperimentFile.write(target, study(source.experiment(terminal)).experiment());
        } else {
            ExportOptions options = options(PictureFormat.of(target));
            Setup setup = source.setup(terminal);
            Study study = study(setup.experiment());
            Exporter.write(
                    study,
                    styled(options, setup).withFigures(study.experiment().figures()),
                    target,
                    terminal.progress());
        }
        return 0;
    }

    private void writeAll(Path folder) {
        PictureFormat kind =
                Terminal.option("--format", () -> Choice.of(PictureFormat.class).read(format == null ? "png" : format));
        ExportOptions options = options(kind);
        Optional<Lesson> lesson = source.lesson(terminal.language());
        List<Exporter.Job> jobs = new ArrayList<>();
        if (lesson.isPresent()) {
            Map<String, Object> changes = source.changes(terminal);
            for (int step : source.stepsOf(lesson.get())) {
                Setup setup = Setup.of(lesson.get(), step).changed(changes);
                jobs.addAll(jobs(String.format(Locale.ROOT, "%02d", step + 1), setup, options));
            }
        } else {
            Experiment experiment = source.experiment(terminal);
            jobs.addAll(jobs(experiment.lab().name(), Setup.of(experiment.showing(experiment.figureNames())), options));
        }
        Exporter.writeAll(jobs, folder, kind.extension(), terminal.progress()).forEach(terminal.out()::println);
    }

    /** One job for each figure in view. */
    private List<Exporter.Job> jobs(String prefix, Setup setup, ExportOptions options) {
        Study study = study(setup.experiment());
        return study.experiment().figures().stream()
                .map(figure -> new Exporter.Job(
                        prefix + "-" + figure, study, styled(options, setup).withFigures(List.of(figure))))
                .toList();
    }

    private ExportOptions styled(ExportOptions options, Setup setup) {
        return options.withHighlights(setup.highlights())
                .withSpeed(
                        speed == null
                                ? setup.speed()
                                : Terminal.option("--speed", () -> ExportOptions.SPEED.read(speed))
                                        .value());
    }

    /** The experiment computed, with --figure and --at laid over it. */
    private Study study(Experiment given) {
        List<String> named = figures.stream().map(String::strip).toList();
        for (String figure : named) {
            if (!given.figureNames().contains(figure) && !named.equals(List.of("all"))) {
                throw BadInput.unknown("what.figure", figure, given.figureNames())
                        .at("--figure");
            }
        }
        Experiment shown =
                named.isEmpty() ? given : given.showing(named.equals(List.of("all")) ? given.figureNames() : named);
        if (at == null) {
            return Study.of(shown);
        }
        double time = Terminal.option("--at", () -> TIME.read(at).value());
        Study study = Study.of(shown.at(time));
        if (time > study.time() + 1e-9) {
            terminal.note(Message.of(Terminal.SCOPE, "pastEnd", time, study.time()));
        }
        return study;
    }

    private ExportOptions options(PictureFormat kind) {
        boolean gif = kind == PictureFormat.GIF;
        if (gif && transparent) {
            throw BadInput.of(Terminal.SCOPE, "needs", "--transparent", "-o FILE.png, -o FILE.svg");
        }
        Theme colors = Terminal.theme(theme, List.of(Theme.values()));
        return Terminal.option("--size", () -> {
            Matcher sides = SIZE.matcher(size != null ? Typed.normalize(size) : gif ? "960x540" : "1920x1080");
            if (!sides.matches()) {
                throw BadInput.of(Terminal.SCOPE, "sizeExpected", BadInput.quote(size));
            }
            return new ExportOptions(
                    List.of(),
                    Integer.parseInt(sides.group(1)),
                    Integer.parseInt(sides.group(2)),
                    colors,
                    terminal.language(),
                    transparent);
        });
    }
}
