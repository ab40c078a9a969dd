package motionlab.unity.internal;

import motionlab.text.Message;

/** Something that its author would not expect of a line, though no run shows a fault there. */
public record Note(int line, Message text) {}
