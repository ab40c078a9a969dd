package motionlab.ui.figures;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.figure.Pen;
import motionlab.figure.Plot;
import motionlab.figure.View;
import motionlab.paint.Area;
import motionlab.paint.Picture;
import motionlab.ui.kit.Images;
import org.jspecify.annotations.Nullable;

/**
 * Shows a plot. Java2D paints it, as for an export, into pixels that JavaFX shares. The still part is kept, so a frame
 * of playback costs a copy and the moving part. Painting waits for the next layout pass, so it happens once a frame.
 */
public final class PictureView extends Region {
    private final ImageView imageView = new ImageView();
    private @Nullable Content content;
    private @Nullable Layers layers;
    private @Nullable Picture picture;
    private double time;
    private Consumer<Pen> overlay = pen -> {};
    private boolean stillStale;
    private boolean movingStale;
    private double outputScale = 1;

    /** The look's scale is in layout pixels. */
    private record Content(Plot plot, Look look, View view) {}

    public PictureView() {
        imageView.setSmooth(false);
        imageView.setManaged(false);
        getChildren().add(imageView);
        // As a layout root, it can repaint without its ancestors being laid out again.
        setManaged(false);
        sceneProperty().subscribe((before, scene) -> {
            release();
            requestLayout();
        });
    }

    public void show(Plot plot, Look look, View view) {
        Content next = new Content(plot, look, view);
        if (!next.equals(content)) {
            content = next;
            stillStale = true;
            requestLayout();
        }
    }

    public void setTime(double seconds) {
        time = seconds;
        if (content != null
                && (content.plot().hasTimeAxis()
                        || !content.plot().movingDrawings().isEmpty())) {
            repaintMoving();
        }
    }

    /** Something to draw over the plot, such as a reading. */
    void setOverlay(Consumer<Pen> drawing) {
        overlay = drawing;
    }

    void repaintMoving() {
        movingStale = true;
        requestLayout();
    }

    /** The picture as last painted. It is measured in device pixels. */
    public Optional<Picture> picture() {
        return Optional.ofNullable(picture);
    }

    /** Device pixels to a layout pixel. */
    public double outputScale() {
        return outputScale;
    }

    @Override
    protected void layoutChildren() {
        outputScale = Images.outputScale(this);
        int width = (int) Math.round(getWidth() * outputScale);
        int height = (int) Math.round(getHeight() * outputScale);
        if (content == null || width < 1 || height < 1) {
            return;
        }
        if (layers == null || !layers.hasSize(width, height)) {
            release();
            layers = new Layers(width, height);
            imageView.setImage(layers.image());
            imageView.setFitWidth(getWidth());
            imageView.setFitHeight(getHeight());
            stillStale = true;
        }
        if (stillStale || picture == null) {
            picture = paintStill(content, layers);
            movingStale = true;
        }
        if (movingStale) {
            Picture painted = picture;
            layers.showWith(graphics -> painted.paintMoving(graphics, time, overlay));
        }
        stillStale = false;
        movingStale = false;
    }

    private Picture paintStill(Content shown, Layers target) {
        BufferedImage still = target.blankStill(Ink.PAPER.rgb(shown.look().theme()));
        Area area = new Area(0, 0, still.getWidth(), still.getHeight());
        Picture painted = new Picture(shown.plot(), shown.look().scaled(outputScale), area, shown.view());
        Graphics2D graphics = still.createGraphics();
        // Painted here, since in software a JavaFX border costs as much as the whole picture.
        graphics.setColor(new Color(Ink.GROUND.rgb(shown.look().theme())));
        for (int ring = 0; ring < Math.round(outputScale); ring++) {
            graphics.drawRect(ring, ring, still.getWidth() - 1 - 2 * ring, still.getHeight() - 1 - 2 * ring);
        }
        painted.paintStill(graphics);
        graphics.dispose();
        return painted;
    }

    private void release() {
        if (layers != null) {
            layers.release();
            layers = null;
            imageView.setImage(null);
        }
    }
}
