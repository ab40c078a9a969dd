package motionlab.files;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import motionlab.io.internal.Faults;
import motionlab.setting.Choice;
import motionlab.text.Message;

/** The unit of a capture's frame times. */
enum CaptureUnit {
    SECONDS(1e9, "s|secs?|seconds?|秒"),
    MILLISECONDS(1e6, "ms|msecs?|millis|milliseconds?|ミリ秒"),
    MICROSECONDS(1e3, "[uμ]s|[uμ]secs?|micros|microseconds?|マイクロ秒"),
    NANOSECONDS(1, "ns|nsecs?|nanos|nanoseconds?|ナノ秒");

    private final double nanos;
    private final String spellings;

    CaptureUnit(double nanos, String spellings) {
        this.nanos = nanos;
        this.spellings = spellings;
    }

    /** A pattern for any unit's name, in lower case. */
    static String anySpelling() {
        return Arrays.stream(values()).map(unit -> unit.spellings).collect(Collectors.joining("|"));
    }

    static Optional<CaptureUnit> named(String word) {
        return Arrays.stream(values())
                .filter(unit -> word.matches(unit.spellings))
                .findFirst();
    }

    /** The unit in which a typical frame time means 1 to 1000 frames a second. */
    static CaptureUnit bySize(double frameTime) {
        return frameTime < 1
                ? SECONDS
                : frameTime <= 1e3 ? MILLISECONDS : frameTime <= 1e6 ? MICROSECONDS : NANOSECONDS;
    }

    /** The unit of which a second holds about this many: a frame's time multiplied by its fps. */
    static Optional<CaptureUnit> byCountInSecond(double count) {
        return Arrays.stream(values())
                .filter(unit -> Math.abs(Math.log10(count * unit.nanos / 1e9)) < 1)
                .findFirst();
    }

    long toNanos(double value) {
        return Math.max(1, Math.round(value * nanos));
    }

    Message label() {
        return Message.of(Faults.SCOPE, "capture.unit." + Choice.nameOf(this));
    }
}
