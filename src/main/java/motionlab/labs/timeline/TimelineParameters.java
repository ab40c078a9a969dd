package motionlab.labs.timeline;

import java.util.List;
import java.util.Optional;
import motionlab.loop.Loop;
import motionlab.setting.Choice;
import motionlab.setting.Flag;
import motionlab.setting.Parameter;
import motionlab.setting.Position;
import motionlab.setting.Quantity;
import motionlab.setting.Ratio;
import motionlab.setting.Rows;
import motionlab.setting.Settings;
import motionlab.setting.Vec3;

/** What can be set in the timeline lab. */
final class TimelineParameters {
    static final int MOST_CLIPS = 100;
    static final double LONGEST_RUN = 3600;

    static final Parameter<Ratio> CLIP_START =
            Parameter.of("start", Quantity.between(0, LONGEST_RUN, "s").slider(0, 6), 0);
    static final Parameter<Ratio> CLIP_DURATION =
            Parameter.of("duration", Quantity.between(0.001, LONGEST_RUN, "s").slider(0.01, 4), 1);
    static final Parameter<Vec3> FROM = Parameter.of("from", new Position(), List.of(0, 0, 0));
    static final Parameter<Vec3> TO = Parameter.of("to", new Position(), List.of(1, 0, 0));
    static final Rows CLIP_ROWS = Rows.ofObjects(MOST_CLIPS, CLIP_START, CLIP_DURATION, FROM, TO);

    static final Parameter<List<Settings>> CLIPS = Parameter.of(
            "clips",
            CLIP_ROWS,
            List.of(
                    List.of(0.5, 1, List.of(0, 0, 0), List.of(4, 0, 0)),
                    List.of(2, 2, List.of(4, 0, 0), List.of(8, 3, 0)),
                    List.of(3, 2, List.of(8, 3, 0), List.of(12, 0, 2))));
    static final Parameter<Vec3> INITIAL = Parameter.of("initial", new Position(), List.of(0, 0, 0));
    static final Parameter<Mixer.Kind> MIXER =
            Parameter.of("mixer", Choice.of(Mixer.Kind.class), "stateless").main();
    static final Parameter<Wrap> WRAP =
            Parameter.of("wrap", Choice.of(Wrap.class), "hold").main();
    static final Parameter<List<Cue>> PLAYHEAD = Parameter.of("playhead", new Cue.ListType(), List.of());
    static final Parameter<Boolean> COPY_ENDS = Parameter.of("copyEnds", new Flag(), true);
    static final Parameter<Ratio> SELECTED =
            Parameter.of("selected", Quantity.count(0, MOST_CLIPS, "").slider(0, 8), 0);

    /** With none, the run lasts until the playhead has done all it was told. */
    static final Parameter<Optional<Ratio>> DURATION = Parameter.of(
                    "duration",
                    Quantity.positive(LONGEST_RUN, "s").logSlider(0.2, 60).orNone(),
                    "none")
            .in(Parameter.Group.LOOP)
            .when(Loop.DURATION.matters());

    static final List<Parameter<?>> ALL = Loop.parameters(
            MIXER,
            WRAP,
            Loop.FPS.main(),
            CLIPS,
            SELECTED,
            INITIAL,
            PLAYHEAD,
            COPY_ENDS,
            DURATION,
            Loop.FIXED_HZ.hidden());

    private TimelineParameters() {}
}
