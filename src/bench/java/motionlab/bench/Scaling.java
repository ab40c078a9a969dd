package motionlab.bench;

import com.sun.management.ThreadMXBean;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import motionlab.experiment.Experiment;
import motionlab.experiment.Study;
import motionlab.figure.Look;
import motionlab.figure.Plot;
import motionlab.figure.Theme;
import motionlab.lab.Lab;
import motionlab.labs.Labs;
import motionlab.paint.Area;
import motionlab.paint.Picture;
import motionlab.setting.Settings;
import motionlab.text.Language;

/** How a run's cost grows from 360 s to 3600 s. */
public final class Scaling {
    private static final int ROUNDS = 15;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Cost(double computing, double bytes, double drawing) {}

    private Scaling() {}

    public static void main(String[] args) {
        Markdown.header("Lab", "Computing, ms", "Ratio", "Memory allocated, MB", "Ratio", "Drawing, ms", "Ratio");
        for (Lab<?> lab : Labs.all()) {
            cost(lab, 360);
            Cost brief = cost(lab, 360);
            Cost tenfold = cost(lab, 3600);
            Markdown.row(
                    lab.name(),
                    both(brief.computing(), tenfold.computing()),
                    Markdown.ratio(tenfold.computing(), brief.computing()),
                    both(brief.bytes() / 1e6, tenfold.bytes() / 1e6),
                    Markdown.ratio(tenfold.bytes(), brief.bytes()),
                    both(brief.drawing(), tenfold.drawing()),
                    Markdown.ratio(tenfold.drawing(), brief.drawing()));
        }
    }

    /** Computing covers the run and the plots of its first three figures. Drawing paints those three from scratch. */
    private static Cost cost(Lab<?> lab, int seconds) {
        Settings longer = lab.defaults().with("duration", seconds);
        Experiment experiment =
                Experiment.of(lab).with(longer.has("flightTime") ? longer.with("flightTime", seconds) : longer);
        Graphics2D graphics = new BufferedImage(900, 400, BufferedImage.TYPE_INT_ARGB_PRE).createGraphics();
        Look look = Look.of(Theme.LIGHT, Language.ENGLISH, 1);
        Samples computing = new Samples();
        Samples drawing = new Samples();
        Samples bytes = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            List<Plot> plots = new ArrayList<>();
            ManagementFactory.getMemoryMXBean().gc();
            long before = THREADS.getCurrentThreadAllocatedBytes();
            computing.time(() -> {
                Study study = Study.of(experiment);
                experiment.shownFigures().forEach(figure -> plots.add(study.plot(figure, Language.ENGLISH)));
            });
            bytes.add((double) (THREADS.getCurrentThreadAllocatedBytes() - before));
            for (int again = 0; again < 3; again++) {
                drawing.time(() -> plots.forEach(
                        plot -> Picture.paint(graphics, plot, look, new Area(0, 0, 900, 400), seconds / 2.0)));
            }
        }
        return new Cost(computing.median(), bytes.median(), drawing.median());
    }

    private static String both(double brief, double tenfold) {
        return Markdown.text(brief) + " → " + Markdown.text(tenfold);
    }
}
