package motionlab.experiment;

import motionlab.setting.Settings;

/** Settings kept for comparison, shown as a labelled ghost. */
public record Pin(String label, Settings settings) {}
