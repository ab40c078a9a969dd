package motionlab.ui.lesson;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import motionlab.ui.state.internal.Place.LessonFile;

/** Notices when a file is saved. It polls, which also works on network drives and with editors that replace the file. */
final class FileWatch {
    private static final long EVERY_MILLIS = 500;

    private final ScheduledThreadPoolExecutor timer;
    private Future<?> watching = CompletableFuture.completedFuture(null);

    FileWatch(ScheduledThreadPoolExecutor timer) {
        this.timer = timer;
    }

    /** {@code saved} runs on the JavaFX thread, also if the file has been saved since it was read. */
    void watch(LessonFile file, Runnable saved) {
        stop();
        AtomicReference<List<Long>> last = new AtomicReference<>(file.stamp());
        watching = timer.scheduleWithFixedDelay(
                () -> {
                    List<Long> now = LessonFile.stampOf(file.path());
                    if (!now.equals(last.getAndSet(now))) {
                        Platform.runLater(saved);
                    }
                },
                EVERY_MILLIS,
                EVERY_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    void stop() {
        watching.cancel(false);
    }
}
