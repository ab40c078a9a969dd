package motionlab.labs.jump;

import java.util.Comparator;
import java.util.List;
import motionlab.setting.Ratio;
import motionlab.setting.Times;
import motionlab.setting.Typed;
import motionlab.setting.ValueType;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * What the player does with the button. A number holds it from that time on. In a list, a number is a tap, a pair is a
 * hold from one time to the other, and a list of one is a hold that never ends.
 */
record Holds() implements ValueType<List<Hold>> {
    private static final String EXAMPLE = "[1, 1.5, [2, 2.4]]";

    @Override
    public List<Hold> read(@Nullable Object plain) {
        if (Typed.isNone(plain)) {
            return List.of();
        }
        if (!(plain instanceof List<?>) && !Typed.isStructure(String.valueOf(plain))) {
            return List.of(Hold.open(moment(plain)));
        }
        List<?> items = Typed.list(plain, EXAMPLE);
        if (items.size() > Times.MOST) {
            throw BadInput.common("list.long", items.size(), Times.MOST);
        }
        return items.stream()
                .map(Holds::item)
                .sorted(Comparator.comparingDouble(Hold::from))
                .toList();
    }

    @Override
    public Object plain(List<Hold> holds) {
        if (holds.size() == 1 && holds.get(0).isOpen()) {
            return Ratio.of(holds.get(0).from()).plain();
        }
        return holds.stream().map(Holds::plainItem).toList();
    }

    @Override
    public String unit() {
        return "s";
    }

    private static Object plainItem(Hold hold) {
        if (hold.isOpen()) {
            return List.of(hold.from());
        }
        return hold.to() > hold.from() ? List.of(hold.from(), hold.to()) : Double.valueOf(hold.from());
    }

    private static Hold item(@Nullable Object item) {
        if (!(item instanceof List<?> ends)) {
            return Hold.tap(moment(item));
        }
        if (ends.size() == 1) {
            return Hold.open(moment(ends.get(0)));
        }
        if (ends.size() != 2 || moment(ends.get(1)) < moment(ends.get(0))) {
            throw BadInput.of("jump", "hold.expected", BadInput.quote(item), EXAMPLE);
        }
        return new Hold(moment(ends.get(0)), moment(ends.get(1)));
    }

    private static double moment(@Nullable Object plain) {
        return Times.MOMENT.read(plain).value();
    }
}
