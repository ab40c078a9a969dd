package motionlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    /** From the bottom up. A package may import only those before it. */
    private static final List<String> LAYERS = List.of(
            "text",
            "setting",
            "loop",
            "measured",
            "io",
            "expression",
            "engine",
            "csharp",
            "unity",
            "figure",
            "raster",
            "paint",
            "formula",
            "lab",
            "labs",
            "experiment",
            "files",
            "launch",
            "export",
            "lesson",
            "ui",
            "cli");

    @Test
    void importsRunOneWay() {
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] above = LAYERS.stream()
                    .skip(i + 1L)
                    .map(name -> "motionlab." + name + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("motionlab." + LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .check(SOURCE);
        }
    }

    @Test
    void everyPackageIsALayer() {
        assertThat(SOURCE.getPackage("motionlab").getSubpackages())
                .extracting(each -> each.getRelativeName())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
    }

    @Test
    void labsAndPanesHaveNoCycles() {
        slices().matching("motionlab.labs.(*)..").should().beFreeOfCycles().check(SOURCE);
        slices().matching("motionlab.ui.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyTheWindowImportsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("motionlab.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void aModelImportsNothingThatDraws() {
        noClasses()
                .that()
                .resideInAPackage("motionlab.labs..")
                .and()
                .haveNameNotMatching(".*(Lab|View|Chart|Charts|Inks)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("motionlab.figure..")
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("motionlab.labs..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("motionlab.paint..", "java.awt..")
                .check(SOURCE);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*URLConnection|Inet.*)")
                .check(SOURCE);
    }
}
