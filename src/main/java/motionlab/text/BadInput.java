package motionlab.text;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Something the user gave cannot be used. The message names the cause and is shown as it is, with no stack trace. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 60;

    private final transient Message reason;

    public BadInput(Message reason) {
        this.reason = reason;
    }

    public static BadInput of(String scope, String key, Object... arguments) {
        return new BadInput(Message.of(scope, key, arguments));
    }

    public static BadInput common(String key, Object... arguments) {
        return new BadInput(Message.common(key, arguments));
    }

    /** Refuses a name, and suggests the nearest known one. {@code what} is a key such as "what.lab". */
    public static BadInput unknown(String what, String name, Collection<String> known) {
        Message kind = Message.common(what);
        String all = String.join(", ", known);
        return Spelling.nearest(name, known)
                .map(guess -> common("unknown.guess", kind, quote(name), guess, all))
                .orElseGet(() -> common("unknown", kind, quote(name), all));
    }

    /** The user's text, cut to a length that suits a message. */
    public static String quote(@Nullable Object given) {
        String text = String.valueOf(given).replaceAll("\\p{Cntrl}", " ");
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "…";
    }

    /** The same fault, prefixed with where it is: a parameter, or a file and line. */
    public BadInput at(Object place) {
        return common("at", place, reason);
    }

    public Message reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return reason.in(Language.ENGLISH);
    }
}
