package motionlab.csharp.internal.bind;

import motionlab.csharp.internal.run.Frame;
import motionlab.csharp.internal.run.Statement;

/**
 * A bound statement, with what the statement around it needs to know.
 *
 * @param completes whether its end can be reached
 * @param lastYield the number of the last {@code yield return} in it or before it
 */
record Step(Statement code, boolean completes, int lastYield) {
    static Step of(Scope scope, boolean completes, Statement code) {
        return new Step(code, completes, scope.routine.yields);
    }

    /** Whether an iterator that is resuming waits in this statement, given that it does not in an earlier one. */
    boolean resumes(Frame frame) {
        return frame.resumeAt <= lastYield;
    }
}
