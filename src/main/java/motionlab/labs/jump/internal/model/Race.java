package motionlab.labs.jump.internal.model;

import java.util.Optional;
import motionlab.loop.Frames;

/** The tuned runner, and a ghost that gets the same keys but lacks a trick. */
public record Race(Play play, Trick lacking, Optional<Play> ghost) {
    public static Race of(Game game, Trick lacking, Frames frames, Tape tape) {
        Game plainer = new Game(game.feel().without(lacking), game.level(), game.h());
        return new Race(
                new Play(game, frames, tape),
                lacking,
                lacking == Trick.NONE ? Optional.empty() : Optional.of(new Play(plainer, frames, tape)));
    }
}
