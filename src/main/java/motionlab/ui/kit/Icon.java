package motionlab.ui.kit;

import javafx.geometry.Bounds;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** An Ikonli icon whose size follows the text around it. Ikonli's own size is in fixed pixels. */
final class Icon extends Region {
    private static final int DRAWN_SIZE = 16;

    private final FontIcon glyph;

    Icon(Ikon icon) {
        glyph = new FontIcon(icon);
        glyph.setIconSize(DRAWN_SIZE);
        glyph.setManaged(false);
        getStyleClass().add("icon");
        getChildren().add(glyph);
    }

    @Override
    protected void layoutChildren() {
        Bounds drawn = glyph.getLayoutBounds();
        glyph.relocate((getWidth() - drawn.getWidth()) / 2, (getHeight() - drawn.getHeight()) / 2);
        double scale = getHeight() / glyph.getIconSize();
        glyph.setScaleX(scale);
        glyph.setScaleY(scale);
    }
}
