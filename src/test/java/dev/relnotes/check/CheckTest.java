package dev.relnotes.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Cli;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckTest {
    private static final String SLIPS = """
            Words that belong nowhere.

            ## 1.1.0
            - `scheduler`: a (#1, @@ada)
            - `scheduler`: b ([#2](https://github.com/acme/rocket/pull/3))
            - `sheduler`: c
            - `descheduler`: d (#4)
            - `descheduler`: d (#4)
            ## 1.0.0
            - e
            ## 1.1.0
            - f
            """;

    @Test
    void listsEachSlipWithItsLine() {
        Cli run = Cli.piped(SLIPS, "check");
        assertEquals(1, run.status());
        assertEquals(
                List.of(
                        "<stdin>:1: unread",
                        "<stdin>:4: attribution",
                        "<stdin>:5: link-mismatch",
                        "<stdin>:6: component-typo",
                        "<stdin>:8: duplicate-entry",
                        "<stdin>:11: duplicate-version"),
                run.out()
                        .lines()
                        .map(line -> line.replaceFirst("(: [a-z-]+): .*", "$1"))
                        .toList());
        assertEquals(
                List.of("1", "4", "5", "6", "8", "11"),
                Cli.piped(SLIPS, "check", "-o", "json").json().findValuesAsText("line"));
    }

    @ParameterizedTest
    @MethodSource("dev.relnotes.Notes#samples")
    void aCleanFilePrintsNothing(String sample) {
        assertEquals(new Cli(0, "", ""), Cli.run("check", "samples/" + sample));
    }
}
