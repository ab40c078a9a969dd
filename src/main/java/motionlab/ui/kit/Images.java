package motionlab.ui.kit;

import java.awt.image.BufferedImage;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelWriter;
import javafx.scene.image.WritableImage;
import javafx.stage.Screen;
import javafx.stage.Window;

/** Hands pictures painted with Java2D to JavaFX. */
public final class Images {
    private Images() {}

    /** A copy. It may be made on any thread. */
    public static Image of(BufferedImage painted) {
        int width = painted.getWidth();
        int height = painted.getHeight();
        WritableImage image = new WritableImage(width, height);
        PixelWriter writer = image.getPixelWriter();
        if (painted.getType() == BufferedImage.TYPE_INT_ARGB_PRE) {
            int[] pixels = (int[]) painted.getRaster().getDataElements(0, 0, width, height, null);
            writer.setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        } else {
            int[] pixels = painted.getRGB(0, 0, width, height, null, 0, width);
            writer.setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        }
        return image;
    }

    /** Device pixels to a layout pixel where this node is shown. */
    public static double outputScale(Node node) {
        Scene scene = node.getScene();
        return scene == null || scene.getWindow() == null
                ? Screen.getPrimary().getOutputScaleX()
                : scene.getWindow().getRenderScaleX();
    }

    /** Runs {@code redraw} when the node's window moves to a screen of another scale. */
    public static void onScaleChange(Node node, Runnable redraw) {
        node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .subscribe((before, now) -> {
                    if (before != null && now != null) {
                        redraw.run();
                    }
                });
    }
}
