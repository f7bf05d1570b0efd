package dev.relnotes.impact;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Notes;
import dev.relnotes.model.Risk;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RisksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Removed the --choke flag.                                 | removal
            The choke was deprecated in 1.1 and has now been removed. | removal
            Steam engines are no longer supported.                    | removal
            The choke is deprecated and will be removed in 1.3.       | deprecation
            Add --throttle, and deprecate --choke.                    | deprecation
            Renamed --pad to --site.                                  | rename
            The flag -c has been changed to -C.                       | rename
            AutoAbort is now disabled by default.                     | default
            Increase the default burn to 9s.                          | default
            Make pad a required field.                                | restriction
            This release requires Tower v1.50.                        | restriction
            Empty names are no longer allowed.                        | restriction
            Fixed a leak. The leak flag is removed.                   | removal
            The --choke flag will soon be replaced.                   | deprecation
            The Stages gate is now locked to true.                    | default
            A launch with no pad now returns an error.                | restriction
            Package fins was moved to parts/fins.                     | rename
            Fixed labels being removed.                               |
            Fixed an issue where fins were removed by default.        |
            Added a new flag, default unchanged.                      |
            Introduced --tilt, which is enabled by default.           |
            Metrics are cleared when a pad is removed.                |
            Remove unused imports.                                    |
            Warn about the use of deprecated values.                  |
            """)
    void wording(String text, String risks) {
        assertEquals(
                risks,
                Notes.joined(
                        Notes.entry("- " + text).risks().stream().map(Risk::id).toList()));
    }

    @Test
    void aRemovalOrDeprecationAlwaysHasARisk() {
        assertEquals(
                List.of(Risk.REMOVAL), Notes.entry("### Removed\n- The choke").risks());
        assertEquals(
                List.of(Risk.DEPRECATION),
                Notes.entry("### Deprecated\n- The choke").risks());
    }
}
