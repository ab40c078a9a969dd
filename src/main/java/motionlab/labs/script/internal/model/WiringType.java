package motionlab.labs.script.internal.model;

import java.util.List;
import java.util.stream.Stream;
import motionlab.setting.Choice;
import motionlab.setting.Parameter;
import motionlab.setting.Settings;
import motionlab.setting.internal.Keyed;
import motionlab.setting.internal.Options;
import motionlab.unity.internal.Script;
import motionlab.unity.internal.Wire;

/** What is dragged into each empty slot of the Inspector, and which object each behaviour is put on. */
record WiringType() implements Keyed {
    private static final List<Wire> OBJECTS = List.of(Wire.PLAYER, Wire.TARGET, Wire.CAMERA);

    static Wire wire(String name) {
        return Choice.of(Wire.class).read(name);
    }

    @Override
    public List<Part> parts(Settings settings) {
        Script script = ScriptParameters.script(settings);
        return Stream.concat(
                        script.references().stream()
                                .map(slot -> part(slot.name(), slot.type(), slot.choices(), slot.wire())),
                        script.behaviours().stream().map(name -> part(name, "", OBJECTS, Wire.PLAYER)))
                .toList();
    }

    private static Part part(String name, String type, List<Wire> choices, Wire usual) {
        Options options = new Options(Stream.concat(choices.stream(), Stream.of(usual))
                .distinct()
                .map(Choice::nameOf)
                .toList());
        return new Part(
                Parameter.of(ScriptParameters.WIRING.name() + "." + name, options, Choice.nameOf(usual)), "", type);
    }
}
