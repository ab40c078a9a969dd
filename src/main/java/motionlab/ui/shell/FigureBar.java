package motionlab.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import motionlab.experiment.Experiment;
import motionlab.lab.Action;
import motionlab.lab.Lab;
import motionlab.labs.internal.CarriedThrow;
import motionlab.measured.internal.Fittable;
import motionlab.measured.internal.Measured;
import motionlab.text.Words;
import motionlab.ui.command.CommandSet;
import motionlab.ui.kit.Form;
import motionlab.ui.kit.Menus;
import motionlab.ui.kit.Parts;
import motionlab.ui.state.Cue;
import motionlab.ui.state.Workspace;
import org.kordamp.ikonli.feather.Feather;

/** Above the figures: which of them show, the measuring and comparing tools, and the lab's own buttons. */
final class FigureBar extends VBox {
    private static final double LABELLED_EM = 54;

    private final MainWindow window;
    private final Workspace workspace;
    private final FlowPane actions = Parts.styled(new FlowPane(), "wrapping-row", "lab-actions");
    private List<Object> builtFor = List.of();
    /** Held here, since a binding that nothing holds is collected and stops. */
    private final BooleanBinding roomy;

    FigureBar(MainWindow window) {
        this.window = window;
        workspace = window.workspace();
        CommandSet commands = window.commands();
        roomy = Bindings.createBooleanBinding(
                () -> getWidth() == 0
                        || getWidth() >= LABELLED_EM * workspace.appearance().em(),
                widthProperty(),
                workspace.appearanceProperty());
        MenuButton figures = Menus.button("figures", this::figureItems);
        figures.setGraphic(Parts.icon(Feather.LAYOUT));
        figures.textProperty().bind(commands.words().map(words -> words.get("figures")));
        // The Figures menu has it too, so it gives way first.
        Node ranges = commands.button("ranges");
        roomy.subscribe(wide -> Parts.show(ranges, wide));
        HBox tools = Parts.styled(
                Parts.row(
                        figures,
                        commands.labelledButton("pin", roomy),
                        commands.labelledButton("sweep", roomy),
                        commands.labelledButton("measure", roomy),
                        Parts.spacer(),
                        commands.button("zoomOut"),
                        commands.button("zoomIn"),
                        commands.button("fit"),
                        ranges,
                        commands.labelledButton("table", roomy),
                        commands.labelledButton("code", roomy)),
                "bar",
                "tight");
        getChildren().addAll(tools, actions);
        workspace.appearanceProperty().subscribe(appearance -> Parts.show(tools, !appearance.presenting()));
        Stream.of(workspace.studyProperty(), workspace.appearanceProperty())
                .forEach(property -> property.subscribe((before, now) -> showActions()));
        showActions();
    }

    private void showActions() {
        Lab<?> lab = workspace.study().experiment().lab();
        Words words = lab.words(workspace.appearance().language());
        boolean measured = Measured.isPresent(workspace.study().experiment().settings());
        if (builtFor.equals(List.of(words, measured))) {
            return;
        }
        builtFor = List.of(words, measured);
        actions.getChildren().clear();
        if (lab.button().isPresent()) {
            Button button = Parts.button(words.in("window").get("labButton", words.get("button")), () -> {}, "accent");
            button.setId("lab-button");
            button.setFocusTraversable(false);
            button.pressedProperty()
                    .subscribe((before, down) -> window.keyboard().setLabButton(down));
            actions.getChildren().add(button);
        }
        for (Action<?> action : lab.actions()) {
            Button button = Parts.button(words.get("action." + action.name()), () -> workspace.act(action.name()));
            button.setId("action-" + action.name());
            actions.getChildren().add(button);
        }
        CarriedThrow.label(lab)
                .ifPresent(label ->
                        actions.getChildren().add(Form.button("carry", label.in(words.language()), this::carry)));
        if (lab instanceof Fittable) {
            Words own = words.in(Measured.SCOPE);
            actions.getChildren()
                    .add(Form.button("bar-measurement", own.get("bar.load"), window.measurements()::choose));
            if (measured) {
                actions.getChildren()
                        .add(Form.button("bar-fit", own.get("bar.fit"), window.measurements()::fit, "accent"));
            }
        }
        Parts.show(actions, !actions.getChildren().isEmpty());
    }

    private void carry() {
        workspace.onceShown(() -> workspace.attempt(() -> {
            CarriedThrow carried = CarriedThrow.from(workspace.study().outcome());
            workspace.open(Experiment.of(carried.lab()).with(carried.settings()), Cue.PLAIN);
            if (!carried.notes().isEmpty()) {
                workspace.onceShown(() -> workspace.tell(carried.notes()));
            }
        }));
    }

    private List<MenuItem> figureItems() {
        Experiment experiment = workspace.study().experiment();
        Words words = experiment.lab().words(workspace.appearance().language());
        List<String> shown = experiment.shownFigures();
        List<MenuItem> items = new ArrayList<>();
        for (String figure : experiment.figureNames()) {
            List<String> others =
                    shown.stream().filter(name -> !name.equals(figure)).toList();
            MenuItem item = Menus.check(
                    words.get("figure." + figure),
                    shown.contains(figure),
                    () -> workspace.change(
                            now -> shown.contains(figure) ? now.showing(others) : now.alsoShowing(figure)));
            item.setDisable(others.isEmpty());
            items.add(item);
        }
        items.addAll(List.of(
                new SeparatorMenuItem(),
                window.commands().menuItem("plot"),
                window.commands().menuItem("ranges"),
                window.commands().menuItem("enlarge")));
        return items;
    }
}
