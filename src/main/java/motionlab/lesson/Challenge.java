package motionlab.lesson;

import java.util.List;
import java.util.stream.Stream;
import motionlab.setting.Parameter;
import motionlab.setting.Settings;

/**
 * A goal to reach from its scene by changing only the {@code free} parameters.
 *
 * @param explain why it worked
 */
public record Challenge(
        String id,
        Prose goal,
        Scene scene,
        List<String> free,
        List<Requirement> requirements,
        List<Prose> hints,
        Settings solution,
        int solutionLine,
        Prose explain)
        implements Exercise {
    public Challenge(
            String id,
            Prose goal,
            Scene scene,
            List<String> free,
            List<Requirement> requirements,
            List<Prose> hints,
            Settings solution,
            int solutionLine) {
        this(id, goal, scene, free, requirements, hints, solution, solutionLine, Prose.EMPTY);
    }

    public record Requirement(Expression condition, Prose text) {}

    /** Whether it is a code exercise. That is judged on its own settings, with nothing but the learner's code. */
    public boolean isCode() {
        return free.equals(List.of("source"));
    }

    /** The parameters that differ from the start although they are not free. */
    public List<Parameter<?>> tampered(Settings settings) {
        return settings.differencesFrom(scene.settings()).stream()
                .filter(parameter -> !free.contains(parameter.name()))
                .toList();
    }

    /** The parameters that the solution changes. */
    public List<Parameter<?>> solved() {
        return solution.differencesFrom(scene.settings());
    }

    public boolean isMetBy(Values values) {
        return tampered(values.settings()).isEmpty()
                && requirements.stream().allMatch(each -> each.condition().holds(values));
    }

    @Override
    public List<Prose> texts() {
        return Stream.of(
                        List.of(goal, explain),
                        requirements.stream().map(Requirement::text).toList(),
                        hints)
                .flatMap(List::stream)
                .toList();
    }
}
