package motionlab.formula;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import motionlab.text.BadInput;
import motionlab.text.Spelling;
import org.scilab.forge.jlatexmath.SymbolAtom;
import org.scilab.forge.jlatexmath.SymbolNotFoundException;

/** The TeX commands that a lesson may use. None defines a macro, reads a file or takes a size. */
final class Commands {
    static final Set<String> WITH_ARGUMENTS = names("""
            frac tfrac dfrac binom sqrt text textrm textbf textit texttt textsf mathrm mathbf mathit mathtt mathsf
            mathcal mathbb boldsymbol operatorname vec hat bar dot ddot tilde widehat widetilde overline underline
            overrightarrow overbrace underbrace overset underset stackrel xrightarrow boxed phantom pmod not
            mathbin mathrel mathop tint literal""");
    static final Set<String> ENVIRONMENTS = names("aligned gathered cases matrix pmatrix bmatrix vmatrix");

    private static final Set<String> PLAIN = names("""
            left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr begin end quad qquad displaystyle
            textstyle scriptstyle limits nolimits sin cos tan arcsin arccos arctan sinh cosh tanh exp log ln lg lim min
            max det gcd deg arg bmod ldots cdots dots vdots ddots ne neq notin iff implies Longrightarrow longrightarrow
            Longleftrightarrow longleftrightarrow longleftarrow mapsto cong doteq int sum prod angle degree lvert rvert
            lVert rVert""");

    /** Refused with their own explanation, since whoever writes them knows TeX. */
    private static final Set<String> FORBIDDEN = names("""
            def edef gdef let newcommand renewcommand newenvironment renewenvironment DeclareMathOperator input include
            includegraphics jlmXML jlmDynamic jlmExternalFont usepackage makeatletter""");

    private Commands() {}

    /** Throws BadInput unless the command is allowed. */
    static void require(String name) {
        if (WITH_ARGUMENTS.contains(name) || PLAIN.contains(name) || isSymbol(name)) {
            return;
        }
        if (FORBIDDEN.contains(name)) {
            throw BadInput.of("lesson", "formula.forbidden", name);
        }
        if (name.endsWith("color")) {
            throw BadInput.of("lesson", "formula.colour", name);
        }
        List<String> common = Stream.of(WITH_ARGUMENTS, PLAIN, names("sym cdot times approx Delta omega theta alpha"))
                .flatMap(Set::stream)
                .sorted()
                .toList();
        throw Spelling.nearest(name, common)
                .map(guess -> BadInput.of("lesson", "formula.command.guess", name, guess))
                .orElseGet(() -> BadInput.of("lesson", "formula.command", BadInput.quote(name)));
    }

    private static boolean isSymbol(String name) {
        try {
            SymbolAtom.get(name);
            return true;
        } catch (SymbolNotFoundException e) {
            return false;
        }
    }

    private static Set<String> names(String spaced) {
        return Set.of(spaced.split("\\s+", -1));
    }
}
