package motionlab.labs.states;

/** The game's rules, with one method for each state. */
final class Game implements Machine.Behaviour {
    /** A press this soon after the end was meant as a jump, and must not dismiss the result. */
    static final double PAUSE_AFTER_END = 0.33;

    private final Runner runner;
    private final double stepSize;
    private boolean pressed;
    private double waited;

    Game(Runner runner, double stepSize) {
        this.runner = runner;
        this.stepSize = stepSize;
    }

    /** Says whether the coming step has a press. */
    void setPressed(boolean down) {
        pressed = down;
    }

    @Override
    public void run(GameState state, Phase phase, Machine machine) {
        switch (state) {
            case READY -> ready(phase, machine);
            case MAIN -> main(phase, machine);
            case GAME_OVER, CLEAR -> ending(phase, machine);
        }
    }

    private void ready(Phase phase, Machine machine) {
        if (phase == Phase.ENTER && machine.cameFrom(GameState.GAME_OVER)) {
            machine.request(GameState.MAIN);
        } else if (phase == Phase.ENTER) {
            runner.backToStart();
        } else if (phase == Phase.EXEC && pressed) {
            machine.request(GameState.MAIN);
        }
    }

    private void main(Phase phase, Machine machine) {
        if (phase == Phase.ENTER) {
            runner.respawn();
        } else if (phase == Phase.EXEC) {
            runner.run(pressed);
            if (runner.hasCrashed()) {
                machine.request(GameState.GAME_OVER);
            } else if (runner.hasFinished()) {
                machine.request(GameState.CLEAR);
            }
        }
    }

    private void ending(Phase phase, Machine machine) {
        if (phase == Phase.ENTER) {
            waited = 0;
        } else if (phase == Phase.EXEC) {
            waited += stepSize;
            if (pressed && waited > PAUSE_AFTER_END) {
                machine.request(GameState.READY);
            }
        }
    }
}
