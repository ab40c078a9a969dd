package motionlab.unity.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import motionlab.csharp.internal.syntax.SourceFile;
import motionlab.loop.Frames;
import motionlab.loop.Loop;
import motionlab.setting.Ratio;
import motionlab.setting.Settings;
import motionlab.unity.internal.math.Vec3;

/** Short ways to run a script in a test. */
final class Plays {
    static final String USINGS =
            "using System.Collections; using System.Collections.Generic; using UnityEngine; using UnityEngine.InputSystem; ";

    private Plays() {}

    /** The members of one behaviour. Their first line is line 1. */
    static Script script(String members) {
        return whole(USINGS + "public class Test : MonoBehaviour { " + members + "\n}");
    }

    static Script whole(String text) {
        return Script.compile(List.of(new SourceFile("Test.cs", text)));
    }

    static Frames frames(int fps, int seconds) {
        return Loop.run(Loop.steady(Settings.defaults(Loop.parameters()), Ratio.of(fps, 1)), Ratio.of(seconds, 1));
    }

    static Trace play(String members, int fps, int seconds, Press... keys) {
        Script script = script(members);
        return script.run(Setup.of(script).withKeys(List.of(keys)), frames(fps, seconds));
    }

    static List<String> log(Trace trace) {
        assertThat(trace.exceptions()).isEmpty();
        return trace.log().stream().map(LogLine::text).toList();
    }

    static double peak(Track track) {
        return IntStream.range(0, track.size()).mapToDouble(track::y).max().orElseThrow() - track.y(0);
    }

    static Vec3 end(Track track) {
        return track.position(track.size() - 1);
    }
}
