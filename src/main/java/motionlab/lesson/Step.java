package motionlab.lesson;

import java.util.List;

/** What stands under one {@code ##} heading. */
public record Step(Prose title, Scene scene, List<Block> blocks) {
    public List<Exercise> exercises() {
        return Block.flatten(blocks)
                .filter(Exercise.class::isInstance)
                .map(Exercise.class::cast)
                .toList();
    }
}
