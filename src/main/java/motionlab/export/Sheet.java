package motionlab.export;

import java.awt.Graphics2D;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import motionlab.experiment.Study;
import motionlab.figure.Ink;
import motionlab.figure.Look;
import motionlab.figure.Plot;
import motionlab.figure.Theme;
import motionlab.loop.Loop;
import motionlab.paint.Area;
import motionlab.paint.Lettering;
import motionlab.paint.Picture;
import motionlab.paint.Surface;
import motionlab.paint.Tiles;
import motionlab.paint.Typeface;
import motionlab.setting.Parameter;
import motionlab.setting.Settings;
import motionlab.setting.Wording;
import motionlab.text.Language;
import motionlab.text.Numbers;
import motionlab.text.Words;

/** Figures laid out for a slide, with a title and the settings that made them. */
public final class Sheet {
    private final Study study;
    private final List<String> figures;
    private final List<Plot> plots;
    private final Language language;

    public Sheet(Study study, List<String> figures, Language language) {
        this.study = study;
        this.figures = figures;
        this.language = language;
        plots = figures.stream().map(figure -> study.plot(figure, language)).toList();
    }

    /** Draws afresh at this size. The background is left as it is. */
    public void paint(Graphics2D graphics, int width, int height, Theme theme, double time) {
        double points = figures.size() == 1 ? 1000 : figures.size() <= 3 ? 1300 : 1650;
        Look look = Look.of(theme, language, Math.min(Math.sqrt(width * 16.0 * height / 9), width * 1.5) / points);
        Surface surface = new Surface(graphics, look);
        double margin = surface.pixels(12);
        double inset = margin + surface.pixels(10);
        double top = margin;
        if (figures.size() > 1) {
            String title = words().get("title");
            Lettering heading = surface.lettering(Typeface.BOLD, 24).fitting(title, width - 2 * inset);
            surface.text(heading, title, inset, top + heading.lineHeight() / 2, Ink.TEXT);
            top += heading.lineHeight() + surface.pixels(4);
        }
        Lettering small = surface.lettering(Typeface.REGULAR, 12.5);
        List<String> lines = small.wrap(caption(time), width - 2 * inset);
        double bottom = height - margin - lines.size() * small.lineHeight();
        for (int i = 0; i < lines.size(); i++) {
            surface.text(small, lines.get(i), inset, bottom + (i + 0.5) * small.lineHeight(), Ink.MUTED);
        }
        List<Area> tiles = Tiles.arrange(
                figures.stream().map(study.experiment()::isWide).toList(),
                Area.between(margin, top, width - margin, bottom - surface.pixels(4)),
                surface.pixels(6));
        for (int i = 0; i < plots.size(); i++) {
            Picture.paint(graphics, plots.get(i), look, tiles.get(i), time);
        }
    }

    /** The main settings, and any other that is not at its default. */
    private String caption(double time) {
        Settings settings = study.experiment().settings();
        List<Parameter<?>> changed =
                settings.differencesFrom(study.experiment().lab().defaults());
        Stream<String> stated = settings.parameters().stream()
                .filter(parameter -> parameter.group() != Parameter.Group.HIDDEN
                        && parameter.matters().test(settings))
                .filter(parameter -> parameter.group() == Parameter.Group.MAIN
                        || changed.contains(parameter)
                        || Set.of(Loop.FPS.name(), Loop.FIXED_HZ.name()).contains(parameter.name()))
                .map(parameter -> Wording.setting(settings, parameter, words()));
        return Stream.concat(stated, Stream.of("t = " + Numbers.fixed(time, 3) + " s"))
                .collect(Collectors.joining("  ·  "));
    }

    private Words words() {
        return study.experiment().lab().words(language);
    }
}
