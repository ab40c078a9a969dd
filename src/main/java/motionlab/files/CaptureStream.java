package motionlab.files;

import java.util.Arrays;
import java.util.List;

/** The frame times of one program's swap chain, in the file's own unit. */
final class CaptureStream {
    private static final int SAMPLE = 10_001;

    private final List<String> key;
    private double[] times = new double[16];
    private int size;
    private int skipped;

    /** The key is the application, process and swap chain, as far as the file gives them. */
    CaptureStream(List<String> key) {
        this.key = key;
    }

    void add(double time) {
        if (size == times.length) {
            times = Arrays.copyOf(times, size + size / 2);
        }
        times[size++] = time;
    }

    void skip() {
        skipped++;
    }

    int size() {
        return size;
    }

    int skipped() {
        return skipped;
    }

    /** Such as "Game.exe 4120 0x1F0". Empty if the file names no streams. */
    String name() {
        return String.join(" ", key);
    }

    String application() {
        return key.isEmpty() ? "" : key.get(0);
    }

    boolean isCompositor() {
        return application().equalsIgnoreCase("dwm.exe");
    }

    /** Whether this is its whole name, or its application, process or swap chain. */
    boolean answersTo(String wanted) {
        return name().equalsIgnoreCase(wanted) || key.stream().anyMatch(wanted::equalsIgnoreCase);
    }

    double typicalTime() {
        double[] sample = Arrays.copyOf(times, Math.min(size, SAMPLE));
        Arrays.sort(sample);
        return sample[(sample.length - 1) / 2];
    }

    long[] nanos(CaptureUnit unit) {
        return Arrays.stream(times, 0, size).mapToLong(unit::toNanos).toArray();
    }
}
