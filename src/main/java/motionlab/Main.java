package motionlab;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import motionlab.experiment.Experiment;
import motionlab.experiment.Study;
import motionlab.export.Sheet;
import motionlab.figure.Ink;
import motionlab.figure.Theme;
import motionlab.labs.Labs;
import motionlab.setting.Choice;
import motionlab.text.Json;
import motionlab.text.Language;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        Experiment experiment = Experiment.of(Labs.named(args[1]));
        Map<String, String> options = new HashMap<>();
        for (int i = 2; i < args.length; i += 2) {
            String[] pair = args[i + 1].split("=", 2);
            if (args[i].equals("--set")) {
                experiment = experiment.with(experiment.settings().with(pair[0], pair[1]));
            }
            options.put(args[i], args[i + 1]);
        }
        Study study = Study.of(
                options.containsKey("--at") ? experiment.at(Double.parseDouble(options.get("--at"))) : experiment);
        if (args[0].equals("run")) {
            System.out.println(Json.write(study.outcome().results().plain()));
        } else if (args[0].equals("code")) {
            System.out.print(study.outcome().script().text());
        } else {
            String[] size = options.getOrDefault("--size", "1920x1080").split("x", 2);
            BufferedImage image =
                    new BufferedImage(Integer.parseInt(size[0]), Integer.parseInt(size[1]), BufferedImage.TYPE_INT_RGB);
            Theme theme = Choice.of(Theme.class).read(options.getOrDefault("--theme", "light"));
            Graphics2D graphics = image.createGraphics();
            graphics.setColor(new Color(Ink.PAPER.rgb(theme)));
            graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
            List<String> figures = options.containsKey("--figure")
                    ? List.of(options.get("--figure").split(",", -1))
                    : experiment.figureNames();
            new Sheet(
                            study,
                            figures,
                            Language.ofCode(options.getOrDefault("--lang", "en"))
                                    .orElseThrow())
                    .paint(graphics, image.getWidth(), image.getHeight(), theme, study.time());
            ImageIO.write(image, "png", new File(options.getOrDefault("-o", "out.png")));
        }
    }
}
