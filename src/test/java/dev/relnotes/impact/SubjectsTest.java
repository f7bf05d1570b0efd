package dev.relnotes.impact;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.Notes;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubjectsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Remove the console sink | console[sink]
            The deprecated tally exporter has been removed | tally[exporter]
            The alertsink setting is no longer read | alertsink[]
            Config: remove expand-pads flag, it is always on | expand-pads[]
            Mark the tally exporter as deprecated | tally[exporter]
            Update the thrust parameter default value | thrust[]
            Remove the storage flags | ''
            Remove empty labels on the default `LaunchPad` | ''
            Removed support of `LaunchPad` | LaunchPad[]
            Remove the deprecated flag | ''
            Remove the console output format | ''
            Remove `url` from the console sink | url[]
            **barn** Remove `loader.max-tries` option | loader.max-tries[]
            Removed `gates.{name}.key` | gates.{name}.key[]
            Removed `gates.<name>.key` | gates.<name>.key[]
            The gates.*.key option was removed | gates.*.key[]
            Removed `burn_total{pad="a"}` | burn_total[]
            Renamed `rocket::fins::trim` to `rocket::fins::cut` | rocket::fins::trim[]
            The `profiles` element under `formats` has been removed | profiles[formats]
            feat!: Plans may now be on both `main` and `trunk` | ''
            """)
    void theOldNamesAreFoundWithWhatTheyArePartOf(String words, String expected) {
        String found = StoredImpact.subjects(Notes.entry("- " + words + "\n")).stream()
                .map(subject -> subject.name() + subject.contexts())
                .collect(Collectors.joining(" "));
        assertEquals(expected, found);
    }

    @Test
    void ofAUnifiedDiffOnlyTheNamesThatGoAreSubjects() {
        var entry = Notes.entry("""
                - Removed some defaults:

                  ```diff
                  --- a/pad_values.yaml
                  +++ b/pad_values.yaml
                  @@ -1,3 +1,2 @@
                   tankSize: 1
                  -padColour: red # was `hue_name`
                  -fuelPort: 1
                  +fuelPort: 2
                  ```
                """);
        assertEquals(List.of("padColour"), entry.subjects());
    }
}
