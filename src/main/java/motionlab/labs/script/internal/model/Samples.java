package motionlab.labs.script.internal.model;

import java.util.List;
import motionlab.csharp.internal.syntax.SourceFile;
import motionlab.text.Resources;

/** The scripts that come with the lab, in {@code motionlab/scripts}. */
public final class Samples {
    private Samples() {}

    public static Code code(String name) {
        return new Code(List.of(new SourceFile(name + ".cs", Resources.text("/motionlab/scripts/" + name + ".cs"))));
    }
}
