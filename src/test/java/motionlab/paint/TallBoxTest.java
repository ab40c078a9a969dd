package motionlab.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TallBoxTest {
    private static final int SIDE = 120;
    private static final float LINE = 2.5f;

    @Test
    void looksLikeTheWholeShapeEvenWhenCutOff() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            RoundRectangle2D box = new Area(
                            random.nextDouble(-30, 90),
                            random.nextDouble(-30, 90),
                            random.nextDouble(1, 100),
                            random.nextDouble(1, 150))
                    .rounded(random.nextDouble(1, 14));
            assertAlike(graphics -> graphics.fill(box), graphics -> TallBox.fill(graphics, box));
            assertAlike(graphics -> graphics.draw(box), graphics -> TallBox.outline(graphics, box, LINE));
        }
    }

    private static void assertAlike(Consumer<Graphics2D> whole, Consumer<Graphics2D> inParts) {
        int[] expected = coverage(whole);
        int[] actual = coverage(inParts);
        assertThat(IntStream.range(0, expected.length)
                        .map(i -> Math.abs(expected[i] - actual[i]))
                        .max()
                        .orElseThrow())
                .isLessThan(8);
    }

    private static int[] coverage(Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setStroke(new BasicStroke(LINE));
        graphics.clipRect(10, 10, SIDE - 20, SIDE - 20);
        drawing.accept(graphics);
        return image.getAlphaRaster().getPixels(0, 0, SIDE, SIDE, (int[]) null);
    }
}
