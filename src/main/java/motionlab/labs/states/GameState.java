package motionlab.labs.states;

import java.util.List;

/** The game's states. Their titles are names in code, the same in every language. */
enum GameState {
    READY("Ready"),
    MAIN("Main"),
    GAME_OVER("GameOver"),
    CLEAR("Clear");

    static final List<GameState> ALL = List.of(values());
    private final String title;

    GameState(String title) {
        this.title = title;
    }

    int index() {
        return ALL.indexOf(this);
    }

    String title() {
        return title;
    }
}
