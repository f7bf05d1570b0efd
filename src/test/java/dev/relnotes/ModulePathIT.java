package dev.relnotes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library works as a module, where Java refuses any use of another library's internal packages. */
@DisabledOnOs(OS.WINDOWS)
class ModulePathIT {
    @ParameterizedTest
    @ValueSource(strings = {"karmada.md", "saved-page.html", "helm-chart.yaml"})
    void parsesAsOnTheClassPath(String sample, @TempDir Path folder) throws IOException {
        Cli run = new Shell(folder)
                .run(
                        """
                "$JAVA_HOME/bin/java" --module-path "$ARCHIVE.jar:$LIBRARIES" --add-modules ALL-MODULE-PATH \\
                    -m dev.relnotes/dev.relnotes.cli.Main parse "$SAMPLE"
                """,
                        Map.of(
                                "LIBRARIES", Files.readString(Path.of("target/runtime-libraries.txt")),
                                "SAMPLE",
                                        Path.of("samples", sample)
                                                .toAbsolutePath()
                                                .toString()));
        assertEquals(new Cli(0, Files.readString(Path.of("samples/expected", sample + ".md")), ""), run);
    }
}
