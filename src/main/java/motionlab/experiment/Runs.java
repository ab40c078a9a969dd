package motionlab.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import motionlab.lab.Lab;
import motionlab.lab.Outcome;
import motionlab.loop.Cancellation;
import motionlab.loop.Daemon;
import motionlab.loop.Frames;
import motionlab.setting.Settings;

/** Computes the runs of one study, on every core that the memory leaves room for. */
final class Runs {
    /** About what a run holds for each frame and fixed step. */
    private static final long BYTES_AN_EVENT = 48;

    private final Lab<?> lab;
    private final List<Outcome<?>> known;
    private final DoubleConsumer progress;
    private final AtomicInteger done = new AtomicInteger();
    private int expected = 1;
    private int threads = 1;

    Runs(Lab<?> lab, List<Outcome<?>> known, DoubleConsumer progress) {
        this.lab = lab;
        this.known = known;
        this.progress = progress;
    }

    void expect(int count) {
        expected = count;
    }

    /** Its size tells how many of the others can be under way at once. */
    Outcome<?> first(Settings settings) {
        Outcome<?> outcome = one(settings);
        Frames frames = outcome.run().frames();
        long bytes = BYTES_AN_EVENT * (1L + frames.count() + frames.steps());
        Runtime machine = Runtime.getRuntime();
        threads = (int) Math.max(1, Math.min(machine.availableProcessors(), machine.maxMemory() / 2 / bytes));
        return outcome;
    }

    /** Holds on to nothing of a run but what {@code keep} takes from it. */
    <T> List<T> all(List<Settings> runs, Function<Outcome<?>, T> keep) {
        // A pool starts its threads as they are needed, and runs that are known need none.
        ExecutorService pool = Executors.newFixedThreadPool(threads, Daemon.named("runs"));
        try {
            List<Future<T>> results = new ArrayList<>();
            for (Settings settings : runs) {
                Supplier<T> run = () -> keep.apply(one(settings));
                results.add(isKnown(settings) ? CompletableFuture.completedFuture(run.get()) : pool.submit(run::get));
            }
            return results.stream().map(Runs::await).toList();
        } finally {
            pool.shutdownNow();
        }
    }

    private boolean isKnown(Settings settings) {
        return known.stream().anyMatch(run -> run.settings().equals(settings));
    }

    private Outcome<?> one(Settings settings) {
        Cancellation.check(0);
        Outcome<?> outcome = known.stream()
                .filter(run -> run.settings().equals(settings))
                .findFirst()
                .orElseGet(() -> lab.compute(settings));
        progress.accept((double) done.incrementAndGet() / expected);
        return outcome;
    }

    private static <T> T await(Future<T> run) {
        Cancellation.check(0);
        try {
            return run.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        }
    }
}
