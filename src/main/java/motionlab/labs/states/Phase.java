package motionlab.labs.states;

import java.util.List;

/** The three moments at which the machine calls a state. */
enum Phase {
    ENTER("Enter"),
    EXEC("Exec"),
    EXIT("Exit");

    static final List<Phase> ALL = List.of(values());
    private final String title;

    Phase(String title) {
        this.title = title;
    }

    int index() {
        return ALL.indexOf(this);
    }

    String title() {
        return title;
    }
}
