package motionlab.ui.lesson;

import java.util.List;
import javafx.scene.image.ImageView;
import motionlab.figure.Theme;
import motionlab.formula.Formula;
import motionlab.ui.kit.Images;

/** A formula, painted for the screen's own pixels and put on one, so that it is never resampled. */
final class FormulaNode extends ImageView {
    private List<Object> painted = List.of();

    FormulaNode() {
        Images.onScaleChange(this, () -> getParent().requestLayout());
    }

    void show(Formula formula, double em, Theme theme, double x, double baseline) {
        double scale = Images.outputScale(this) * getLocalToSceneTransform().getMxx();
        double pixels = em * scale;
        if (!painted.equals(List.of(formula, pixels))) {
            painted = List.of(formula, pixels);
            setImage(Images.of(formula.image(pixels, theme)));
            setFitWidth(getImage().getWidth() / scale);
            setFitHeight(getImage().getHeight() / scale);
        }
        setX(x);
        setY(baseline - formula.baseline(pixels) / scale);
    }
}
