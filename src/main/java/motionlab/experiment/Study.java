package motionlab.experiment;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import motionlab.figure.Ink;
import motionlab.figure.Plot;
import motionlab.figure.Style;
import motionlab.lab.Outcome;
import motionlab.lab.Results;
import motionlab.loop.Cancellation;
import motionlab.setting.Settings;
import motionlab.text.BadInput;
import motionlab.text.Language;
import org.jspecify.annotations.Nullable;

/** An experiment with all its runs computed. Safe to share between threads. */
public final class Study {
    private static final List<Style.Dash> PIN_DASHES =
            List.of(Style.Dash.DASHED, Style.Dash.DOTTED, Style.Dash.DASH_DOT, Style.Dash.SOLID);
    private static final List<Ink> FAMILY_INKS =
            List.of(Ink.PURPLE, Ink.BLUE, Ink.TEAL, Ink.GREEN, Ink.GOLD, Ink.ORANGE, Ink.RED);

    private final Experiment experiment;
    private final Outcome<?> outcome;
    private final List<Outcome<?>> pinned;
    private final List<Outcome<?>> family;
    private final List<Results> swept;

    private Study(Experiment experiment, @Nullable Study earlier) {
        this.experiment = experiment;
        outcome = compute(experiment.settings(), earlier);
        pinned = experiment.pins().stream()
                .<Outcome<?>>map(pin -> compute(pin.settings(), earlier))
                .toList();
        List<Settings> runs = sweepSettings(experiment);
        boolean curves = experiment.sweep().map(Sweep::isFamily).orElse(true);
        family = curves
                ? runs.stream()
                        .<Outcome<?>>map(settings -> compute(settings, earlier))
                        .toList()
                : List.of();
        if (curves) {
            swept = List.of();
        } else {
            outcome.results().get(experiment.sweep().orElseThrow().result());
            boolean same =
                    earlier != null && !earlier.swept.isEmpty() && runs.equals(sweepSettings(earlier.experiment));
            swept = same && earlier != null
                    ? earlier.swept
                    : runs.stream()
                            .map(settings -> compute(settings, null).results())
                            .toList();
        }
        experiment.plot().ifPresent(plot -> CustomPlots.columns(outcome, plot, Language.ENGLISH));
    }

    /** Computes every run, or throws BadInput. */
    public static Study of(Experiment experiment) {
        return new Study(experiment, null);
    }

    /** Computes another experiment, keeping the runs that the two share. */
    public Study changedTo(Experiment other) {
        return new Study(other, other.lab().name().equals(experiment.lab().name()) ? this : null);
    }

    public Study at(double time) {
        return changedTo(experiment.at(time));
    }

    public Experiment experiment() {
        return experiment;
    }

    public Outcome<?> outcome() {
        return outcome;
    }

    /** The runs of the experiment's pins, in their order. */
    public List<Outcome<?>> pinned() {
        return pinned;
    }

    /** The experiment's time, held within the run. */
    public double time() {
        return Math.max(0, Math.min(outcome.run().duration(), experiment.time().orElseGet(outcome::posterTime)));
    }

    /** A figure with its ghosts. */
    public Plot plot(String figure, Language language) {
        if (!experiment.figureNames().contains(figure)) {
            throw BadInput.unknown("what.figure", figure, experiment.figureNames());
        }
        if (figure.equals(Experiment.SWEEP_FIGURE)) {
            return CustomPlots.sweep(outcome, experiment.sweep().orElseThrow(), swept, language);
        }
        Function<Outcome<?>, Plot> drawn = run -> figure.equals(Experiment.PLOT_FIGURE)
                ? CustomPlots.columns(run, experiment.plot().orElseThrow(), language)
                : run.plot(figure, language);
        Plot plot = drawn.apply(outcome);
        if (!plot.takesGhosts()) {
            return plot;
        }
        for (int i = 0; i < pinned.size(); i++) {
            Style style = Style.of(Ink.MUTED).dash(PIN_DASHES.get(i)).faded(0.55);
            String legend = experiment
                    .pins()
                    .get(i)
                    .legend(experiment.settings(), experiment.lab().words(language));
            plot.haunt(new Plot.Ghost(legend, drawn.apply(pinned.get(i)), style));
        }
        for (int i = 0; i < family.size(); i++) {
            Ink ink = FAMILY_INKS.get(i * FAMILY_INKS.size() / family.size());
            Style style =
                    Style.of(ink).dash(PIN_DASHES.get(i % PIN_DASHES.size())).faded(0.7);
            double value = CustomPlots.sweptValue(
                    family.get(i).settings(), experiment.sweep().orElseThrow());
            String unit = outcome.settings()
                    .parameter(experiment.sweep().orElseThrow().parameter())
                    .type()
                    .unit();
            plot.haunt(new Plot.Ghost(
                    experiment.lab().words(language).amount(value, unit), drawn.apply(family.get(i)), style));
        }
        return plot;
    }

    private static List<Settings> sweepSettings(Experiment experiment) {
        return experiment
                .sweep()
                .map(sweep -> sweep.over(experiment.settings()))
                .orElse(List.of());
    }

    private Outcome<?> compute(Settings settings, @Nullable Study earlier) {
        Cancellation.check(0);
        Stream<Outcome<?>> known = earlier == null
                ? Stream.empty()
                : Stream.<List<Outcome<?>>>of(List.of(earlier.outcome), earlier.pinned, earlier.family)
                        .flatMap(List::stream);
        return known.filter(run -> run.settings().equals(settings))
                .findFirst()
                .orElseGet(() -> experiment.lab().compute(settings));
    }
}
