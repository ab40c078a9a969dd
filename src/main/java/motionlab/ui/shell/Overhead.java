package motionlab.ui.shell;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import motionlab.ui.figures.FigureView;
import motionlab.ui.kit.Parts;
import motionlab.ui.state.Workspace;

/** What a teacher lays over the whole bench: a pen's strokes, a large pointer, and a blank screen. */
final class Overhead extends Region {
    private static final double POINTER_EM = 1.1;

    private final BooleanProperty pen = new SimpleBooleanProperty();
    private final BooleanProperty pointer = new SimpleBooleanProperty();
    private final BooleanProperty blank = new SimpleBooleanProperty();
    private final Group strokes = Parts.styled(new Group(), "strokes");
    private final Circle spot = Parts.styled(new Circle(), "pointer-spot");
    private final Region cover = Parts.styled(new Region(), "blank-screen");
    private boolean drawing;

    Overhead(Workspace workspace) {
        setPickOnBounds(false);
        for (Node mark : new Node[] {strokes, spot}) {
            mark.setManaged(false);
            mark.setMouseTransparent(true);
        }
        getChildren().addAll(strokes, spot, cover);
        spot.setVisible(false);
        cover.visibleProperty().bind(blank);
        cover.setCursor(Cursor.NONE);
        cover.setOnMouseClicked(event -> blank.set(false));
        pen.subscribe(on -> pointer.set(pointer.get() && !on));
        pointer.subscribe(on -> {
            pen.set(pen.get() && !on);
            spot.setVisible(on && spot.getCenterX() > 0);
        });
        blank.subscribe((before, on) -> {
            if (on) {
                workspace.playback().pause();
            }
        });
        workspace.appearanceProperty().subscribe(appearance -> spot.setRadius(POINTER_EM * appearance.em()));
        workspace.openingsProperty().subscribe((before, now) -> erase());
    }

    /** The pointer leaves the mouse to what lies beneath. The pen takes it, except on a button. */
    void listenTo(Node bench) {
        bench.addEventFilter(MouseEvent.ANY, event -> {
            Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
            spot.setCenterX(at.getX());
            spot.setCenterY(at.getY());
            spot.setVisible(pointer.get() && event.getEventType() != MouseEvent.MOUSE_EXITED);
            if (pen.get() && !blank.get()) {
                draw(event, at);
            } else if (pointer.get()
                    && event.getEventType() == MouseEvent.MOUSE_MOVED
                    && isOn(FigureView.class, event)) {
                // The probe would cover what is being pointed at.
                event.consume();
            }
        });
        pen.subscribe(on -> bench.setCursor(on ? Cursor.CROSSHAIR : null));
    }

    BooleanProperty penProperty() {
        return pen;
    }

    BooleanProperty pointerProperty() {
        return pointer;
    }

    BooleanProperty blankProperty() {
        return blank;
    }

    void erase() {
        drawing = false;
        strokes.getChildren().clear();
    }

    void putAway() {
        pen.set(false);
        pointer.set(false);
        blank.set(false);
        erase();
    }

    @Override
    protected void layoutChildren() {
        cover.resizeRelocate(0, 0, getWidth(), getHeight());
    }

    private void draw(MouseEvent event, Point2D at) {
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            drawing = event.getButton() == MouseButton.PRIMARY && !isOn(ButtonBase.class, event);
            if (drawing) {
                strokes.getChildren()
                        .add(Parts.styled(new Polyline(at.getX(), at.getY(), at.getX(), at.getY()), "stroke"));
            }
        } else if (drawing
                && (event.getEventType() == MouseEvent.MOUSE_DRAGGED
                        || event.getEventType() == MouseEvent.MOUSE_RELEASED)
                && strokes.getChildren().get(strokes.getChildren().size() - 1) instanceof Polyline stroke) {
            stroke.getPoints().addAll(at.getX(), at.getY());
        }
        boolean crossing = event.getEventType().getSuperType() != MouseEvent.ANY
                || event.getEventType() == MouseEvent.MOUSE_ENTERED_TARGET
                || event.getEventType() == MouseEvent.MOUSE_EXITED_TARGET;
        boolean ours = event.getEventType() == MouseEvent.MOUSE_MOVED ? !isOn(ButtonBase.class, event) : drawing;
        if (ours && !crossing) {
            event.consume();
        }
    }

    private static boolean isOn(Class<? extends Node> kind, MouseEvent event) {
        Node node = event.getPickResult().getIntersectedNode();
        while (node != null && !kind.isInstance(node)) {
            node = node.getParent();
        }
        return node != null;
    }
}
