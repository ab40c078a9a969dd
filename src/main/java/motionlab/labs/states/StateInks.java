package motionlab.labs.states;

import motionlab.figure.Ink;
import motionlab.figure.Style;

/** One colour for each state, and one shape for each phase. */
final class StateInks {
    private StateInks() {}

    static Ink of(GameState state) {
        return switch (state) {
            case READY -> Ink.BLUE;
            case MAIN -> Ink.GREEN;
            case GAME_OVER -> Ink.PURPLE;
            case CLEAR -> Ink.ORANGE;
        };
    }

    static Style mark(Phase phase) {
        return Style.of(Ink.TEXT).marker(phase == Phase.ENTER ? Style.Shape.TRIANGLE : Style.Shape.TRIANGLE_DOWN, 10);
    }
}
