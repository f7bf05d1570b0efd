package dev.relnotes;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.relnotes.model.Format;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.relnotes");

    /** The packages from the bottom up, as docs/architecture.md lists them. Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "model util markdown tree outline source impact parse diff check chart load upgrades review output report"
                    .split(" "));

    static Set<String> packages() {
        return CLASSES.stream()
                .map(type -> type.getPackageName().split("\\.", -1))
                .filter(parts -> parts.length > 2 && !parts[2].equals("cli"))
                .map(parts -> parts[2])
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("packages")
    void aPackageUsesOnlyThoseBeforeIt(String name) {
        assertTrue(LAYERS.contains(name), "give the new package its place among the layers");
        String[] later = Stream.concat(
                        Stream.of("dev.relnotes"),
                        LAYERS.stream().skip(LAYERS.indexOf(name) + 1).map(other -> "dev.relnotes." + other + ".."))
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("dev.relnotes." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(later)
                .check(CLASSES);
    }

    @Test
    void theRootHoldsOnlyTheFacade() {
        classes()
                .that()
                .resideInAPackage("dev.relnotes")
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .be(Relnotes.class)
                .check(CLASSES);
    }

    @Test
    void noPackageDependsOnItselfThroughOthers() {
        slices().matching("dev.relnotes.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void noSharedClassNamesAFormat(Format format) {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.relnotes.parse.format..")
                .and()
                .doNotBelongToAnyOf(Format.class)
                .should()
                .accessField(Format.class, format.name())
                .check(CLASSES);
    }

    @Test
    void theFacadeKnowsNothingOfTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.relnotes.cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.relnotes.cli", "picocli")
                .check(CLASSES);
    }

    @Test
    void nothingPrintsPastTheGivenStreams() {
        noClasses()
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }
}
