package motionlab.labs.jump;

import static motionlab.labs.jump.JumpInks.*;

import motionlab.figure.Axis;
import motionlab.figure.Ink;
import motionlab.figure.Mascot;
import motionlab.figure.Pen.Side;
import motionlab.figure.Plot;
import motionlab.figure.Style;
import motionlab.text.Words;

/** The parts of a jumping character. The ray is drawn far longer than it is. */
final class SetUpView {
    private SetUpView() {}

    static Plot plot(JumpRun run, Words words) {
        Ink ink = of(run.settings().get(JumpParameters.CONTROLLER));
        return Plot.stage(words.get("figure.setUp"), Axis.hidden(-2.3, 2.3), Axis.hidden(-0.75, 2.1))
                .still(pen -> {
                    pen.rectangle(
                            pen.view().left(), pen.view().bottom(), pen.view().right(), 0, Style.area(Ink.GROUND, 1));
                    Mascot.of(ink, 0.9, 1.8).draw(pen, 0, 0);
                    pen.rounded(
                            -0.5,
                            0,
                            0.5,
                            1.87,
                            0.5 / pen.xOf(1),
                            Style.of(Ink.TEXT).width(1.5).dashed());
                    pen.arrow(0, 0.25, 0, -0.3, Style.of(RAY).width(4));
                    pen.label(0.5, 1.4, words.get("setUp.capsule"), Ink.TEXT, Side.RIGHT);
                    pen.label(-0.5, 0.9, words.get("setUp.body"), ink, Side.LEFT);
                    pen.label(0.05, -0.28, words.get("setUp.ray"), RAY, Side.RIGHT);
                    pen.label(-0.3, -0.4, words.get("setUp.layer"), Ink.TEXT, Side.LEFT);
                });
    }
}
