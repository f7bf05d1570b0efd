package dev.relnotes;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.relnotes.model.Format;
import java.util.Map;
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
    private static final String STAGES = "model outline impact parse.words";

    /** Every package but the facade and the command line, which wire the others, and what it may use. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("model", ""),
            Map.entry("util", ""),
            Map.entry("markdown", ""),
            Map.entry("outline", ""),
            Map.entry("tree", "model"),
            Map.entry("source", "model util tree"),
            Map.entry("bots", "model outline"),
            Map.entry("source.http", "model util tree source"),
            Map.entry("source.gitlab", "model util source source.http"),
            Map.entry("source.web", "model source source.http"),
            Map.entry("source.github", "model util tree source source.http"),
            Map.entry("impact", "model outline"),
            Map.entry("parse.words", "model outline impact"),
            Map.entry("parse.attribution", STAGES),
            Map.entry("parse.entry", STAGES + " markdown parse.attribution"),
            Map.entry("parse.release", STAGES + " source"),
            Map.entry("parse.section", STAGES + " parse.attribution parse.entry parse.release"),
            Map.entry("parse.format", STAGES + " parse.attribution parse.entry parse.release parse.section"),
            Map.entry(
                    "parse.format.structured",
                    STAGES + " tree parse.attribution parse.entry parse.release parse.section parse.format"),
            Map.entry(
                    "parse",
                    STAGES
                            + " tree parse.format.structured source parse.attribution parse.entry parse.release parse.section parse.format"),
            Map.entry("query", "model util impact"),
            Map.entry("review", "model tree source impact"),
            Map.entry("data", "model tree impact"),
            Map.entry("render", "model util markdown impact"));

    static Set<String> packages() {
        return CLASSES.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> !name.equals("dev.relnotes") && !name.equals("dev.relnotes.cli"))
                .map(name -> name.substring("dev.relnotes.".length()))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("packages")
    void aPackageUsesOnlyThoseBeforeIt(String name) {
        assertTrue(MAY_USE.containsKey(name), "say what the new package may use");
        String[] allowed = Stream.of((name + " " + MAY_USE.get(name)).split(" "))
                .map(other -> "dev.relnotes." + other)
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("dev.relnotes." + name)
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(allowed)
                        .or(JavaClass.Predicates.resideOutsideOfPackage("dev.relnotes..")))
                .check(CLASSES);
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
