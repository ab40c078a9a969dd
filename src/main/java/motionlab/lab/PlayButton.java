package motionlab.lab;

import motionlab.setting.Edit;
import motionlab.setting.Settings;

/** The one button of a playable lab: Space, or the button above the stage labelled by the text {@code button}. */
@FunctionalInterface
public interface PlayButton {
    /** What a press does at this playback time. It works on settings, since the run may still be computing. */
    Edit pressed(Settings settings, double time);

    default Edit released(Settings settings, double time) {
        return Edit.to(settings);
    }
}
