package dev.relnotes;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.relnotes");
    private static final List<String> PACKAGES =
            List.of("model", "source", "outline", "parse", "query", "data", "render", "cli");

    @ParameterizedTest
    @CsvSource({
        "model,''",
        "outline,''",
        "source,model",
        "parse,outline source model",
        "query,model",
        "data,model",
        "render,model"
    })
    void aPackageUsesOnlyThoseBeforeIt(String name, String allowed) {
        String[] forbidden = Stream.concat(
                        Stream.of("dev.relnotes"),
                        PACKAGES.stream()
                                .filter(other -> !other.equals(name) && !allowed.contains(other))
                                .map(other -> "dev.relnotes." + other))
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("dev.relnotes." + name)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden)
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
