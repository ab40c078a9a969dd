package motionlab.ui.kit;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

/**
 * A VBox that remembers its height. JavaFX measures wrapping content afresh for every ancestor that asks, so one changed
 * number would have a whole pane measured many times.
 */
public class Column extends VBox {
    private double prefWidthAsked = Double.NaN;
    private double prefHeight;
    private double minWidthAsked = Double.NaN;
    private double minHeight;

    public Column(Node... children) {
        super(children);
    }

    @Override
    public void requestLayout() {
        prefWidthAsked = Double.NaN;
        minWidthAsked = Double.NaN;
        super.requestLayout();
    }

    @Override
    protected double computePrefHeight(double width) {
        if (width != prefWidthAsked) {
            prefHeight = super.computePrefHeight(width);
            prefWidthAsked = width;
        }
        return prefHeight;
    }

    @Override
    protected double computeMinHeight(double width) {
        if (width != minWidthAsked) {
            minHeight = super.computeMinHeight(width);
            minWidthAsked = width;
        }
        return minHeight;
    }
}
