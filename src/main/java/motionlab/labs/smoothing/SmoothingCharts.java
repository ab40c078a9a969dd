package motionlab.labs.smoothing;

import static motionlab.labs.smoothing.SmoothingInks.*;
import static motionlab.labs.smoothing.SmoothingParameters.*;

import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import motionlab.figure.Axis;
import motionlab.figure.Plot;
import motionlab.figure.Series;
import motionlab.figure.Style;
import motionlab.loop.Frames;
import motionlab.setting.Choice;
import motionlab.text.Words;

/** What each frame shows, against time. */
final class SmoothingCharts {
    private static final int FRAMES_ON_PAGE = 36;

    private SmoothingCharts() {}

    static Plot moves(SmoothingRun run, Words words) {
        Body body = run.body();
        return eachWay(
                run,
                words,
                "moves",
                way -> frame -> frame == 0 ? Double.NaN : body.drawn(way, frame) - body.drawn(way, frame - 1));
    }

    static Plot error(SmoothingRun run, Words words) {
        Body body = run.body();
        return eachWay(run, words, "error", way -> frame -> body.drawn(way, frame) - body.ideal(frame));
    }

    static Plot screen(SmoothingRun run, Words words) {
        Plot plot = chart(run, words, "screen");
        for (CameraUpdate update : CameraUpdate.values()) {
            plot.add(perFrame(run, label(CAMERA_UPDATE, update, words), style(update), run.camera(update)::onScreen)
                    .about(Choice.nameOf(update)));
        }
        return plot;
    }

    private static Plot eachWay(
            SmoothingRun run, Words words, String name, Function<Smoothing, IntToDoubleFunction> value) {
        Plot plot = chart(run, words, name);
        for (Smoothing way : Smoothing.values()) {
            plot.add(perFrame(run, label(SMOOTHING, way, words), style(way), value.apply(way))
                    .about(Choice.nameOf(way)));
        }
        return plot;
    }

    private static Plot chart(SmoothingRun run, Words words, String name) {
        Frames frames = run.frames();
        double page = Math.max(0.5, FRAMES_ON_PAGE * run.duration() / Math.max(1, frames.count()));
        Axis y = Axis.of(words.get("axis." + name + "Value"), "m").including(0, 0.001);
        return Plot.chart(words.get("figure." + name), Axis.time(words, run.duration()), y)
                .paged(Math.ceil(2 * page) / 2)
                .markedAtCursor();
    }

    private static Series perFrame(SmoothingRun run, String name, Style style, IntToDoubleFunction value) {
        int count = run.frames().count() + 1;
        return Series.stairs(name, style, Series.sample(count, run.frames()::realTime), Series.sample(count, value));
    }
}
