package motionlab.unity.internal;

public record LogLine(int frame, int line, Level level, String text) {
    public enum Level {
        INFO,
        WARNING,
        ERROR
    }
}
