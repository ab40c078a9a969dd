package motionlab.bench;

import java.util.ArrayList;
import java.util.List;

/** Measured times in milliseconds. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    void add(double millis) {
        values.add(millis);
    }

    void addAll(Samples others) {
        values.addAll(others.values);
    }

    void time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        add((System.nanoTime() - start) / 1e6);
    }

    int size() {
        return values.size();
    }

    double median() {
        return percentile(0.5);
    }

    double percentile(double share) {
        return values.stream()
                .sorted()
                .skip((long) Math.ceil(share * values.size()) - 1)
                .findFirst()
                .orElseThrow();
    }
}
