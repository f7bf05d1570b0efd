package dev.relnotes;

import dev.relnotes.model.Filter;
import dev.relnotes.model.Gate;
import dev.relnotes.model.ReadOptions;
import dev.relnotes.model.Result;
import dev.relnotes.model.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A report with a gate and a baseline, over an affected project, an unsearched one, a failed one and a current one. */
final class ReviewedReport {
    private static final String MANIFEST =
            """
            projects:
              - {name: rocket, source: rocket.md, from: 1.0.0, against: deploy}
              - {name: harbour, source: %s, from: v1.3.1}
              - {name: comet, source: missing.md, from: 1.0.0}
              - {name: tug, source: rocket.md, from: 1.1.0, to: 1.1.0}
            """.formatted(Path.of("samples/karmada.md").toAbsolutePath());

    private static final String ROCKET = """
            ## 1.1.0
            %s
            - fix(agent): Close the valve on time.
            - fix(pad): Refuse long plans (CVE-2026-20002).
            - feat(pad): Add the option warm-start.
            - feat!: Read TOML.

            ## 1.0.0
            - First flight.
            """;

    private ReviewedReport() {}

    /** Reviews everything, and then lets the notes gain the removal of a flag that seven files use. */
    static Result in(Path folder) throws IOException {
        Files.createDirectories(folder.resolve("deploy"));
        for (int i = 1; i <= 7; i++) {
            Files.writeString(folder.resolve("deploy/site" + i + ".yaml"), "args:\n  - --fuel-port=1\n");
        }
        Files.writeString(folder.resolve("relnotes.yaml"), MANIFEST);
        Files.writeString(folder.resolve("rocket.md"), ROCKET.formatted("- Tidy up."));
        Files.deleteIfExists(folder.resolve("reviewed.yaml"));
        Files.writeString(folder.resolve("missing.md"), "## 1.0.0\n- First light.\n");
        report(folder, new Review(List.of(), folder.resolve("reviewed.yaml").toString(), true));
        Files.delete(folder.resolve("missing.md"));
        Files.writeString(folder.resolve("rocket.md"), ROCKET.formatted("- feat(tank): Removed `--fuel-port`."));
        return report(
                folder, new Review(List.of(), folder.resolve("reviewed.yaml").toString(), false));
    }

    private static Result report(Path folder, Review review) {
        return new Relnotes(ReadOptions.builder().build(), review)
                .report(folder.resolve("relnotes.yaml").toString(), Filter.all(), Gate.failingOn("risky"));
    }
}
