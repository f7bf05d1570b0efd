package dev.relnotes;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.relnotes.model.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.relnotes");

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
