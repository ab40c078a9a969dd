package motionlab.ui.figures;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** A figure's pixels. They come to megabytes, so the arrays are reused. For the JavaFX thread only. */
final class Layers {
    private static final DirectColorModel COLOURS =
            (DirectColorModel) new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();
    private static final int MOST_SPARE = 3;
    private static final List<int[]> SPARE = new ArrayList<>();

    private final int width;
    private final int height;
    private final int[] still;
    private final PixelBuffer<IntBuffer> front;

    Layers(int width, int height) {
        this.width = width;
        this.height = height;
        still = take();
        front = new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
    }

    boolean hasSize(int otherWidth, int otherHeight) {
        return width == otherWidth && height == otherHeight;
    }

    Image image() {
        return new WritableImage(front);
    }

    /** The still layer, filled with a colour and ready to paint on. */
    BufferedImage blankStill(int rgb) {
        // Copying a row is several times as quick as filling one, without the optimising compiler.
        Arrays.fill(still, 0, width, 0xFF000000 | rgb);
        for (int row = 1; row < height; row++) {
            System.arraycopy(still, 0, still, row * width, width);
        }
        return imageOn(still);
    }

    /** JavaFX reads the front while the next frame is painted, so a frame is finished elsewhere and then copied. */
    void showWith(Consumer<Graphics2D> moving) {
        int[] work = take();
        System.arraycopy(still, 0, work, 0, width * height);
        Graphics2D graphics = imageOn(work).createGraphics();
        moving.accept(graphics);
        graphics.dispose();
        front.updateBuffer(buffer -> {
            buffer.getBuffer().put(0, work, 0, width * height);
            return null;
        });
        giveBack(work);
    }

    void release() {
        giveBack(still);
    }

    private int[] take() {
        for (int i = 0; i < SPARE.size(); i++) {
            if (SPARE.get(i).length >= width * height) {
                return SPARE.remove(i);
            }
        }
        return new int[width * height];
    }

    private static void giveBack(int[] pixels) {
        SPARE.add(pixels);
        SPARE.sort(Comparator.comparingInt(each -> each.length));
        if (SPARE.size() > MOST_SPARE) {
            SPARE.remove(0);
        }
    }

    private BufferedImage imageOn(int[] pixels) {
        DataBufferInt data = new DataBufferInt(pixels, width * height);
        return new BufferedImage(
                COLOURS, Raster.createPackedRaster(data, width, height, width, COLOURS.getMasks(), null), true, null);
    }
}
