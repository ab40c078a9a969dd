package motionlab.ui.shell;

import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Side;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import motionlab.lab.Run;
import motionlab.loop.Frames;
import motionlab.text.Numbers;
import motionlab.ui.command.CommandSet;
import motionlab.ui.kit.Menus;
import motionlab.ui.kit.Parts;
import motionlab.ui.state.Playback;
import motionlab.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** Play, pause, step, scrub, loop and speed. */
final class Transport extends VBox {
    private static final double ONE_ROW_EM = 42;

    private final Workspace workspace;
    private final Playback playback;
    private final Slider scrubber = new Slider(0, 1, 0);
    private final Text clock = Parts.styled(new Text(), "run", "clock");
    private boolean showingTime;

    Transport(Workspace workspace, CommandSet commands) {
        this.workspace = workspace;
        playback = workspace.playback();
        getStyleClass().add("transport");
        ButtonBase play = commands.button("play");
        play.getStyleClass().setAll("button", "accent", "play");
        playback.playingProperty()
                .subscribe(playing -> play.setGraphic(Parts.icon(playing ? Feather.PAUSE : Feather.PLAY)));
        scrubber.setId("scrubber");
        scrubber.setBlockIncrement(0.01);
        scrubber.accessibleTextProperty().bind(commands.words().map(words -> words.get("scrubber")));
        scrubber.valueProperty().subscribe((before, share) -> {
            if (!showingTime) {
                playback.pause();
                playback.seek(share.doubleValue() * run().duration());
            }
        });
        Region timeline = isolated(new StackPane(scrubber), "scrubber-holder");
        HBox.setHgrow(timeline, Priority.ALWAYS);
        Region readout = isolated(Parts.styled(new StackPane(clock), "clock-box"), "clock-holder");
        HBox buttons = Parts.styled(
                Parts.row(
                        commands.button("rewind"),
                        commands.button("stepBack"),
                        commands.button("frameBack"),
                        play,
                        commands.button("frameForward"),
                        commands.button("stepForward")),
                "tight");
        HBox ending = Parts.styled(Parts.row(readout, speedMenu(commands), commands.button("loop")), "tight");
        HBox row = Parts.row(buttons, timeline, ending);
        Region gap = Parts.spacer();
        getChildren().add(row);
        Bindings.createBooleanBinding(
                        () -> getWidth() > 0
                                && getWidth()
                                        < ONE_ROW_EM * workspace.appearance().em(),
                        widthProperty(),
                        workspace.appearanceProperty())
                .subscribe((before, narrow) -> Platform.runLater(() -> {
                    getChildren().setAll(row);
                    row.getChildren().set(1, narrow ? gap : timeline);
                    if (narrow) {
                        getChildren().add(0, timeline);
                    }
                }));
        Stream.of(playback.timeProperty(), workspace.studyProperty(), workspace.appearanceProperty())
                .forEach(property -> property.subscribe((before, now) -> showTime()));
        showTime();
    }

    private MenuButton speedMenu(CommandSet commands) {
        MenuButton menu = Menus.button(
                "speed",
                () -> Playback.SPEEDS.stream()
                        .map(speed -> Menus.check(
                                Numbers.brief(speed) + "×",
                                speed == playback.speedProperty().get(),
                                () -> playback.speedProperty().set(speed)))
                        .toList());
        menu.setPopupSide(Side.TOP);
        playback.speedProperty().subscribe(speed -> menu.setText(Numbers.brief(speed.doubleValue()) + "×"));
        commands.words().subscribe(words -> Parts.describe(menu, words.get("speed")));
        return menu;
    }

    /** Holds what changes every frame as a layout root, so that the rest of the window is not laid out again. */
    private static Region isolated(Region content, String styleClass) {
        content.setManaged(false);
        Pane holder = Parts.styled(new Pane(content), styleClass);
        holder.layoutBoundsProperty().subscribe(bounds -> content.resize(bounds.getWidth(), bounds.getHeight()));
        return holder;
    }

    private void showTime() {
        double time = playback.time();
        showingTime = true;
        scrubber.setValue(run().duration() > 0 ? time / run().duration() : 0);
        showingTime = false;
        Frames frames = run().frames();
        clock.setText(workspace
                .appearance()
                .words("window")
                .get("clock", Numbers.fixed(time, 3), frames.frameAt(time), frames.stepAt(time)));
    }

    private Run run() {
        return workspace.study().outcome().run();
    }
}
