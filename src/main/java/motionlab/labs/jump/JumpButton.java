package motionlab.labs.jump;

import static motionlab.labs.jump.JumpParameters.HOLD_FROM;

import java.util.ArrayList;
import java.util.List;
import motionlab.lab.PlayButton;
import motionlab.setting.Edit;
import motionlab.setting.Settings;
import motionlab.setting.Times;

/** Records the button as a tape does: a press keeps what came before it and takes over from there on. */
final class JumpButton implements PlayButton {
    @Override
    public Edit pressed(Settings settings, double time) {
        double now = Times.rounded(time);
        List<Hold> holds = new ArrayList<>(closedAt(settings, now).stream()
                .filter(hold -> hold.from() < now)
                .toList());
        holds.add(Hold.open(now));
        return Edit.to(PlayButton.withTimeToPlay(settings, time).with(HOLD_FROM, holds))
                .andPlay();
    }

    @Override
    public Edit released(Settings settings, double time) {
        double now = Times.rounded(time);
        // Playback has looped under a button that is still down, so it was held to the end.
        if (settings.get(HOLD_FROM).stream().anyMatch(hold -> hold.from() > now)) {
            return Edit.to(settings);
        }
        return Edit.to(PlayButton.withTimeToPlay(settings, time).with(HOLD_FROM, closedAt(settings, now)));
    }

    private static List<Hold> closedAt(Settings settings, double now) {
        return settings.get(HOLD_FROM).stream()
                .map(hold -> new Hold(hold.from(), Math.min(hold.to(), now)))
                .toList();
    }
}
