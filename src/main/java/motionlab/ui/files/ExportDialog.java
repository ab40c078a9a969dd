package motionlab.ui.files;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import motionlab.experiment.Study;
import motionlab.export.ExportOptions;
import motionlab.export.Exporter;
import motionlab.export.PictureFormat;
import motionlab.figure.Theme;
import motionlab.lab.Lab;
import motionlab.setting.Choice;
import motionlab.setting.Quantity;
import motionlab.text.BadInput;
import motionlab.text.Message;
import motionlab.text.Words;
import motionlab.ui.files.ExportChoices.Background;
import motionlab.ui.files.ExportChoices.Size;
import motionlab.ui.kit.Form;
import motionlab.ui.kit.Images;
import motionlab.ui.kit.Menus;
import motionlab.ui.kit.Overlay;
import motionlab.ui.kit.Parts;
import motionlab.ui.kit.Picker;
import motionlab.ui.state.LatestJob;
import motionlab.ui.state.Workspace;

/** Chooses what to export and how, with a preview. */
public final class ExportDialog {
    private static final String IN_VIEW = "*view";
    private static final String WHOLE_SHEET = "*sheet";
    private static final double PREVIEW_EM = 42;

    private final Exports exports;
    private final Overlay overlay;
    private final Workspace workspace;
    private final Study study;
    private final Words words;
    private final Picker<String> subject;
    private final Picker<PictureFormat> format;
    private final Picker<Size> size;
    private final Picker<Background> background;
    private final TextField width;
    private final TextField height;
    private final ImageView preview = new ImageView();
    private final StackPane frame = Parts.styled(new StackPane(preview), "preview");
    private final Label remark = Parts.wrapping("", "fine");
    private final LatestJob painter = new LatestJob("preview");

    private ExportDialog(Exports exports, Overlay overlay) {
        this.exports = exports;
        this.overlay = overlay;
        workspace = exports.workspace();
        workspace.playback().pause();
        study = exports.moment();
        words = workspace.appearance().words("window");
        ExportChoices last = exports.remembered();
        List<String> subjects = new ArrayList<>(List.of(IN_VIEW, WHOLE_SHEET));
        subjects.addAll(study.experiment().figureNames());
        width = Form.textField("export-width", words.get("export.width"), Integer.toString(last.width()));
        height = Form.textField("export-height", words.get("export.height"), Integer.toString(last.height()));
        subject = picker("subject", subjects, this::subjectLabel, any -> {}).showing(exports.currentFigure());
        format = picker(
                        "format",
                        List.of(PictureFormat.values()),
                        each -> words.get("export.format." + each.extension()),
                        this::suitFormat)
                .showing(last.format());
        size = picker(
                "size", List.of(Size.values()), each -> words.get("export.size." + Choice.nameOf(each)), this::useSize);
        background = picker(
                        "background",
                        List.of(Background.values()),
                        each -> words.get("export.background." + Choice.nameOf(each)),
                        any -> {})
                .showing(last.background());
    }

    public static void open(Exports exports, Overlay overlay) {
        new ExportDialog(exports, overlay).show();
    }

    private void show() {
        Form form = new Form();
        form.field(words.get("export.subject"), subject);
        form.field(words.get("export.format"), format);
        form.field(
                words.get("export.size"),
                Parts.styled(
                        new VBox(size, Parts.row(width, Parts.rigid("×"), height, Parts.rigid("px", "muted"))),
                        "stack"));
        form.field(words.get("export.background"), background);
        MenuButton tables = Menus.button("export-table", this::tableItems);
        tables.getStyleClass().remove("tool");
        tables.setText(words.get("export.table"));
        Button save = Form.button(
                "export-save",
                words.get("export.save"),
                () -> finish(options -> exports.savePicture(study, options, format.getValue())),
                "accent");
        save.setDefaultButton(true);
        form.buttons(
                save,
                Form.button(
                        "export-copy",
                        words.get("export.copy"),
                        () -> finish(options -> {
                            exports.copy(study, options);
                            return true;
                        })),
                Form.button(
                        "export-lesson",
                        words.get("export.lesson"),
                        () -> finish(options -> exports.saveLesson(options, format.getValue()))),
                tables);
        double em = workspace.appearance().em();
        double side = Math.max(8 * em, Math.min(PREVIEW_EM * em, overlay.getWidth() - 32 * em));
        frame.setMinSize(side, side * 0.66);
        frame.setMaxSize(side, side * 0.66);
        preview.setId("export-preview");
        preview.setPreserveRatio(true);
        preview.setFitWidth(side - 8);
        preview.setFitHeight(side * 0.66 - 8);
        preview.setAccessibleText(words.get("export.preview"));
        remark.setId("export-remark");
        remark.setPrefWidth(side);
        HBox.setHgrow(form, Priority.ALWAYS);
        form.setPrefWidth(20 * em);
        Stream.of(width, height).forEach(field -> field.textProperty().subscribe((before, now) -> refresh()));
        HBox content = Parts.styled(new HBox(Parts.column(frame, remark), form), "export");
        overlay.open(words.get("command.export.short"), Parts.scrolling(content), side / em + 26, painter::cancel);
        save.requestFocus();
        refresh();
    }

    private <T> Picker<T> picker(String name, List<T> options, Function<T, String> label, Consumer<T> chosen) {
        Picker<T> picker = new Picker<>(words.get("export." + name), options, label, chosen.andThen(any -> refresh()));
        picker.setId("export-" + name);
        return picker;
    }

    private String subjectLabel(String name) {
        return name.startsWith("*")
                ? words.get("export.subject." + name.substring(1))
                : study.experiment().lab().words(words.language()).get("figure." + name);
    }

    private List<MenuItem> tableItems() {
        Lab<?> lab = study.experiment().lab();
        return lab.tableNames().stream()
                .map(name -> Menus.item(lab.words(words.language()).get("table." + name), () -> {
                    overlay.close();
                    exports.saveTable(name);
                }))
                .toList();
    }

    private void suitFormat(PictureFormat chosen) {
        if (chosen == PictureFormat.GIF) {
            useSize(Size.SMALL);
        } else if (size.getValue() == Size.SMALL) {
            useSize(Size.SLIDE);
        }
    }

    private void useSize(Size chosen) {
        if (chosen != Size.CUSTOM) {
            width.setText(Integer.toString(chosen.width()));
            height.setText(Integer.toString(chosen.height()));
        }
    }

    private ExportOptions options() {
        List<String> figures = switch (subject.getValue()) {
            case IN_VIEW -> study.experiment().shownFigures();
            case WHOLE_SHEET -> study.experiment().figureNames();
            default -> List.of(subject.getValue());
        };
        Quantity side = Quantity.count(ExportOptions.SHORTEST_SIDE, ExportOptions.LONGEST_SIDE, "");
        boolean clear = background.getValue().isClear() && format.getValue() != PictureFormat.GIF;
        return exports.asShown(
                figures,
                (int) side.read(width.getText()).value(),
                (int) side.read(height.getText()).value(),
                background.getValue().theme(),
                clear);
    }

    private void refresh() {
        try {
            ExportOptions options = options();
            size.showing(Size.of(options.width(), options.height()));
            double shrink = Images.outputScale(frame)
                    * Math.min(preview.getFitWidth() / options.width(), preview.getFitHeight() / options.height());
            shrink = Math.min(
                    1,
                    Math.max(
                            shrink, (ExportOptions.SHORTEST_SIDE + 1.0) / Math.min(options.width(), options.height())));
            ExportOptions small = options.withSize((int) (options.width() * shrink), (int) (options.height() * shrink));
            Parts.mark(frame, "for-dark", options.theme() != Theme.LIGHT);
            painter.submit(
                    () -> Images.of(Exporter.image(study, small)),
                    (image, last) -> preview.setImage(image),
                    cause -> remark(cause, true));
            remark(Message.of("window", "export.about." + format.getValue().extension()), false);
        } catch (BadInput e) {
            remark(e.reason(), true);
        }
    }

    private void remark(Message message, boolean problem) {
        remark.setText(message.in(words.language()));
        Parts.mark(remark, "problem", problem);
        Parts.mark(remark, "muted", !problem);
    }

    /** {@code action} says whether the user went ahead. */
    private void finish(Predicate<ExportOptions> action) {
        workspace.attempt(() -> {
            ExportOptions options = options();
            exports.remember(
                    new ExportChoices(format.getValue(), options.width(), options.height(), background.getValue()));
            if (action.test(options)) {
                overlay.close();
            }
        });
    }
}
