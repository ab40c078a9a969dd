package motionlab.bench;

import atlantafx.base.theme.PrimerLight;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import motionlab.launch.TunedJvm;
import motionlab.ui.shell.MainWindow;

/**
 * Prints a line once the first complete frame has been drawn: "empty" for a bare themed window, or "app". "leave" uses the app
 * briefly and closes it at a step.
 */
public final class StartUp {
    private StartUp() {}

    public static void main(String[] args) {
        if (!args[0].equals("empty")) {
            TunedJvm.moveIfPlain(StartUp.class, args);
        }
        if (args[0].equals("leave")) {
            leaveAt(Integer.parseInt(args[1]));
        } else if (args[0].equals("app")) {
            App.start(window -> reportWhen(() -> !window.workspace().isBusy()));
        } else {
            showEmpty();
        }
    }

    private static void leaveAt(int step) {
        MainWindow window = App.start(any -> {});
        App.act(window, () -> window.lessons().goTo(step));
        App.sleep(2);
        App.call(() -> {
            window.stage().close();
            return true;
        });
        System.exit(0);
    }

    private static void showEmpty() {
        Platform.startup(() -> {
            Application.setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
            Stage stage = new Stage();
            // Without a control, JavaFX would not use the theme or a font at all.
            stage.setScene(new Scene(new StackPane(new Label("Empty")), App.WIDTH, App.HEIGHT));
            reportWhen(() -> true);
            App.size(stage);
            stage.show();
        });
    }

    /** A pulse waits for the rendering of the one before it, so the first is on screen when the third begins. */
    private static void reportWhen(BooleanSupplier ready) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if ((pulses > 0 || ready.getAsBoolean()) && ++pulses == 3) {
                    System.out.println("ready");
                    System.exit(0);
                }
            }
        }.start();
    }
}
