package motionlab.lesson.internal.reading;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import motionlab.lesson.Block;
import org.jspecify.annotations.Nullable;

/** A step's blocks, read when they are first asked for. */
final class LazyBlocks extends AbstractList<Block> {
    private final Supplier<List<Block>> reading;
    private @Nullable List<Block> blocks;

    LazyBlocks(Supplier<List<Block>> reading) {
        this.reading = reading;
    }

    @Override
    public Block get(int index) {
        return read().get(index);
    }

    @Override
    public int size() {
        return read().size();
    }

    private synchronized List<Block> read() {
        if (blocks == null) {
            blocks = reading.get();
        }
        return blocks;
    }
}
