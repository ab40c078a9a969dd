package motionlab.paint;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/**
 * Paints a rounded box as two ends and a plain middle. Java2D smooths a curved shape row by row, but a rectangle all at
 * once. The parts meet on whole pixels, so no seam shows.
 */
final class TallBox {
    private static final int LEAST_PLAIN_ROWS = 12;

    private TallBox() {}

    static void fill(Graphics2D graphics, RoundRectangle2D box) {
        inParts(graphics, box, 0, () -> graphics.fill(box), box.getWidth(), box.getMinX());
    }

    /** The graphics has a solid stroke of this width. */
    static void outline(Graphics2D graphics, RoundRectangle2D box, double width) {
        if (box.getWidth() < width + 2) {
            graphics.draw(box);
        } else {
            inParts(
                    graphics,
                    box,
                    width,
                    () -> graphics.draw(box),
                    width,
                    box.getMinX() - width / 2,
                    box.getMaxX() - width / 2);
        }
    }

    private static void inParts(
            Graphics2D graphics,
            RoundRectangle2D box,
            double lineWidth,
            Runnable whole,
            double width,
            double... lefts) {
        double end = (box.getArcHeight() + lineWidth) / 2;
        int top = (int) Math.ceil(box.getMinY() + end);
        int bottom = (int) Math.floor(box.getMaxY() - end);
        Shape clip = graphics.getClip();
        if (bottom - top < LEAST_PLAIN_ROWS || !graphics.getTransform().isIdentity() || clip == null) {
            whole.run();
            return;
        }
        Rectangle room = clip.getBounds();
        graphics.clipRect(room.x, room.y, room.width, top - room.y);
        whole.run();
        graphics.setClip(clip);
        graphics.clipRect(room.x, bottom, room.width, room.y + room.height - bottom);
        whole.run();
        graphics.setClip(clip);
        for (double left : lefts) {
            graphics.fill(new Rectangle2D.Double(left, top, width, bottom - top));
        }
    }
}
