package dev.relnotes.review.scan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each row has a file and the line of its first hit, or 0 for none. A "¶" in a file stands for a line break. */
class MatchingTest {
    @TempDir
    Path folder;

    private int firstHit(String entry, String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content.replace("¶", "\n") + "\n");
        String notes = "## 1.1\n### Breaking changes\n- " + entry + "\n## 1.0\n- First\n";
        Cli run = Cli.piped(
                notes, "diff", "-", "--from=1.0", "--project=acme/rocket", "--against=" + folder, "-o", "json");
        assertEquals(0, run.status(), run.err());
        return run.json().findValue("hits").path(0).path("line").asInt();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
            a.yaml       § tank:¶  size: 1                                                  § 2
            a.yaml       § pad:¶  size: 1                                                   § 0
            a.yaml       § tank.size: 1                                                     § 1
            a.yaml       § a: 1 # tank.size                                                 § 0
            a.yaml       § {{ if .Values.tank.size }}: {{ x                                 § 1
            a.yaml       § {{/* tank.size¶*/}}¶a: {{ b }}                                   § 0
            a.yaml       § data:¶  c.yaml: |¶    tank:¶      size: 1                        § 4
            a.yaml       § data:¶  c: |¶    # Mine¶    tank: {size: 1}                      § 4
            a.yaml       § data:¶  c.toml: |¶    [tank]¶    size = 1                        § 4
            a.yaml       § a: 1¶c: "tank:\\n  size: 1\\n"¶d: 2                              § 2
            a.yaml       § a: 1¶c: '{"tank": {"size": 1}}'                                  § 2
            a.yaml       § c: |¶  # tank.size¶  a: 1                                        § 0
            a.yaml       § c: >¶  helm upgrade¶  --set tank.size=1                          § 3
            a.yaml.j2    § tank: {size: 1}                                                  § 1
            a.json       § {"tank":¶{"size": 1}}                                            § 2
            a.toml       § [pad]¶size = 1¶[tank]¶size = 1                                   § 4
            a.toml       § tank = { size = 1 }                                              § 1
            a.conf       § [[tank]]¶  colour = "red"¶[[tank]]¶  size = 1                    § 4
            a.toml       § [tank]¶[pad]¶size = 1                                            § 0
            a.ini        § [tank]¶; size = 1¶size = large one                               § 3
            a.ini        § [tank]¶colour = dark red¶[pad]¶size = 1                          § 0
            a.properties § rocket.tank.size=1                                               § 1
            a.tf         § tank = { size = 3 }                                              § 1
            a.tf         § /* tank = { size = 3 } */                                        § 0
            a.tf         § v = [<<EOT¶tank:¶  size: 1¶EOT¶]                                 § 3
            a.tf         § dynamic "tank" {¶content {¶size = 1¶}¶}                          § 3
            a.sh         § rm /tmp/*¶rm /*¶set tank.size=1                                  § 3
            a.xml        § <!-- tank.size -->¶<!-- open¶<a name="tank.size"/>               § 3
            a.xml        § <c>¶<tank>¶<size>3</size>¶</tank></c>                            § 3
            a.xml        § <c><tank size="3"/>¶<pad><size>3</size></pad></c>                § 1
            a.xml        § <c><pad><size>3</size></pad><tank/></c>                          § 0
            a.jsonc      § {¶  // Mine¶  "tank": { "size": 3 },¶}                           § 3
            a.conf       § tank { pump { rate = 1 }, size = 3 }                             § 1
            a.conf       § tank { pump { size = 1 } }                                       § 0
            a.yaml       § c: |¶  tank { size = 3 }                                         § 2
            a.yaml       § kubernetes.io/change-cause: helm --set tank.size=1               § 0
            a.yaml       § kind: Pad¶status:¶  tank: {size: 1}                              § 0
            a.yaml       § x.io/last-applied-configuration: |¶  {"tank": {"size": 1}}       § 0
            a.yaml       § openAPIV3Schema:¶  tank: {size: 1}                               § 0
            """)
    void findsAKeyInEachKindOfFile(String name, String content, int line) throws IOException {
        assertEquals(line, firstHit("Removed the `tank.size` key.", name, content));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
            a.yaml    § args:¶- --fuel-port=1                                                § 2
            a.yaml    § args:¶- --fuel-port-range=1                                          § 0
            a.yaml    § fuel_port: 1                                                         § 1
            a.yaml    § env:¶- name: ROCKET_FUEL_PORT                                        § 2
            a.yaml    § env:¶- name: TUG_FUEL_PORT                                           § 0
            a.yaml    § - image: tug:1¶  args: [--fuel-port]¶- image: rocket¶  args: [--fuel-port] § 4
            a.yaml    § image: acme/rocket/core:1¶args: [--fuel-port]                        § 2
            a.yaml    § image: busybox¶command: [/opt/rocketd, --fuel-port]                  § 2
            a.yaml    § image: ${IMAGE}¶args: [--fuel-port]                                  § 2
            a.yaml    § image: {repository: acme/tug}¶args: [--fuel-port]                    § 0
            a.yaml    § image: alpine¶script:¶- cd x && rocket --fuel-port=1                 § 3
            a.sh      § tug pull \\¶  --fuel-port=1¶rocket \\¶  --fuel-port=1                § 4
            a.sh      § $BIN --fuel-port=1                                                   § 1
            a.sh      § docker run --rm \\¶ "$IMAGE" --fuel-port=1                           § 2
            a.sh      § ARGS="--fuel-port=1"                                                 § 1
            a.service § [Service]¶ExecStart=/usr/bin/tug --fuel-port=1                       § 0
            a.service § [Service]¶ExecStart=/usr/bin/rocket --fuel-port=1                    § 2
            a.tf      § s = <<EOT¶rm /tmp/*¶EOT¶args = ["--fuel-port=1"]                     § 4
            """)
    void findsAFlagUnlessItIsAnotherPrograms(String name, String content, int line) throws IOException {
        assertEquals(line, firstHit("Removed the `--fuel-port` flag.", name, content));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
            `rocket-agent`: Removed `--port`.      § image: rocket-agent¶args: [--port]               § 2
            `rocket-agent`: Removed `--port`.      § image: rocket¶args: [agent, --port]              § 2
            `rocket-agent`: Removed `--port`.      § image: rocket-scheduler¶args: [--port]           § 0
            `rocket-agent`: Removed `--port`.      § name: rocket¶image: vault¶args: [--port]         § 0
            Removed `--port`.                      § port: 1                                          § 0
            Removed the `rocket_fuel_*` metrics.   § expr: rate(rocket_fuel_total[5m])                § 1
            Removed the `rocket_fuel` metric.      § name: rocket-fuel                                § 0
            Removed the `le` label.                § expr: up{le="1"}                                 § 1
            Removed `LOG_LEVEL`.                   § log_level: 1                                     § 0
            Renamed `old_pad` to `new_pad`.        § new_pad: 1                                       § 0
            Renamed `old_pad` to `new_pad`.        § old_pad: 1                                       § 1
            Removed the `url` of `outputs.tower`.  § outputs:¶  tower:¶    url: x                     § 3
            Removed the `url` of `outputs.tower`.  § outputs:¶  tower:¶    name: url                  § 0
            Removed the `name` option.             § kind: Pod¶metadata:¶  name: a                    § 0
            Removed the `namespace` option.        § sourceRef:¶  namespace: a                        § 0
            Removed the `resources` option.        § kind: Kustomization¶resources: [a]               § 0
            Removed the `resources` option.        § values:¶  resources: {}                          § 2
            Plans may be on `main` or `trunk`.     § jobs:¶  main: {}                                 § 0
            Deprecated `type: solid`.              § type: solid                                      § 1
            Deprecated `type: solid`.              § type: liquid                                     § 0
            Removed `gates.x.key`.                 § gates:¶  north:¶    key: 1                       § 3
            Removed `gates.<name>.key`.            § gates:¶- key: 1                                  § 2
            Removed `gates.<name>.key`.            § doors:¶  north:¶    key: 1                       § 0
            Removed `-loader.max-fuel-tries`.      § limits:¶  max_fuel_tries: 1                      § 2
            Removed the `ssl-redirect` annotation. § rocket.acme.io/ssl-redirect: x                   § 1
            Removed the `[tank]` section.          § tank: {}                                         § 1
            Removed `[tank] size`.                 § pad: {size: 1}¶tank: {size: 1}                   § 2
            Removed the console sink.              § sinks:¶  out:¶    type: console                  § 3
            Removed `steam` for `engine`.          § fuel: steam¶engine: steam                        § 2
            The `tug_boat` input's `url` is gone.  § tug_boat: {}                                     § 0
            Removed `tank.*`.                      § a: 1¶tank:¶  size: 1                             § 2
            Removed `v1beta1`.                     § apiVersion: acme.io/v1beta1                      § 1
            """)
    void tellsNamesApart(String entry, String content, int line) throws IOException {
        assertEquals(line, firstHit(entry, "a.yaml", content));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
            Removed `tug.maxFuelLineWidth`.                                § tug: {pump: {maxFuelLineWidth: 1}}     § 1
            Removed `tug.maxFuelLineWidth`.                                § pad: {pump: {maxFuelLineWidth: 1}}     § 0
            Removed `tug.maxFuelLineWidth`.                                § tug: {a: {b: {maxFuelLineWidth: 1}}}   § 0
            Moved `tug.maxFuelLineWidth` to `tug.pump.maxFuelLineWidth`.   § tug: {pump: {maxFuelLineWidth: 1}}     § 0
            Removed `tug.podLabels`.                                       § tug: {pump: {podLabels: 1}}            § 0
            Removed `<stage>.valves.<name>`.                               § upper:¶  valves:¶    main: 1           § 2
            Raised the default `tank.size` to 9.                           § tank: {size: 1}                        § 1
            The radio is gone. The `[radio]` section is ignored.           § radio: {}                              § 1
            Removed `thrust = 'low'`.                                      § thrust: low                            § 1
            The old loader is gone. Check `tank.loader` in your values.    § tank: {loader: 1}                      § 1
            The old loader is gone. Use `tank.loader` in your values.      § tank: {loader: 1}                      § 0
            Removed `tank.hose`. Check `tank.loader` in your values.       § tank: {loader: 1}                      § 0
            `[tank]`: `fill-rate` has been removed.                        § tank:¶  fill-rate: 1                   § 2
            Moved the `g2g` package out of sight.                          § g2g: {}                                § 0
            """)
    void readsNamesThatAreShortenedOrGivenInPassing(String entry, String content, int line) throws IOException {
        assertEquals(line, firstHit(entry, "a.yaml", content));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            a = data.acme_launch_pad.north.slope  § 1
            a = data.acme_launch_ramp.north.slope § 0
            a = acme_launch_pad.north.slope       § 0
            """)
    void findsAReferenceToADataSourceNamedWithoutItsProvider(String content, int line) throws IOException {
        assertEquals(line, firstHit("datasource/launch_pad: `slope` is deprecated.", "a.tf", content));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
            resource "acme_pad" "a" {¶slope = 1¶}  § 2
            resource "acme_ramp" "a" {¶slope = 1¶} § 0
            data "acme_pad" "a" {¶slope = 1¶}      § 0
            output "a" {¶value = acme_pad.a.slope¶} § 2
            """)
    void findsAnAttributeOnlyInItsResource(String content, int line) throws IOException {
        assertEquals(line, firstHit("resource/acme_pad: Removed the `slope` argument.", "a.tf", content));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', textBlock = """
            resource/acme_launch_pad: removed in favour of `acme_ramp` § 1
            resource/launch_pad: removed the `slope` argument          § 2
            resource/acme_launch_pad: removed a needless request       § 0
            """)
    void takesTheResourceFromTheEntrysComponent(String entry, int line) throws IOException {
        assertEquals(line, firstHit(entry, "a.tf", "resource \"acme_launch_pad\" \"a\" {¶slope = 1¶}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
            Context.GlobalText § a.go         § return c.GlobalText("pad")          § 1
            Context.GlobalText § a.go         § return c.globalText("pad")          § 0
            Context.GlobalText § a.go         § // c.GlobalText("pad")              § 0
            Tank.close         § a.py         § file.close()                        § 0
            Tank.close         § a.py         § tank = Tank()¶tank.close()          § 2
            trimFins           § a.ts         § trimFins(1)                         § 1
            trimFins           § a.ts         § log("no trimFins here")             § 0
            Type               § package.json § {"type": "module"}                  § 0
            """)
    void findsOnlyACallAMemberOrAPathInSourceCode(String subject, String name, String content, int line)
            throws IOException {
        assertEquals(line, firstHit("Removed `" + subject + "`.", name, content));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '~', textBlock = """
            Removed the `console` sink § a.yaml     § sinks:¶  out:¶    type: console                    § 3
            Removed the `console` sink § a.yaml     § sources:¶  in:¶    type: console                   § 0
            Removed `tugs.$NAME.rope`  § a.yaml     § tugs:¶  north:¶    rope: 1                         § 3
            Removed `--fuel-port`      § Dockerfile § FROM alpine¶ENTRYPOINT ["rocket"]¶CMD ["--fuel-port"] § 3
            Removed `--fuel-port`      § Dockerfile § FROM alpine¶ENTRYPOINT ["tug"]¶CMD ["--fuel-port"] § 0
            Removed `--fuel-port`      § a.sh       § curl --fuel-port 3 http://rocket/                  § 0
            """)
    void tellsWhatANameBelongsTo(String entry, String name, String content, int line) throws IOException {
        assertEquals(line, firstHit(entry, name, content));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- `--pad-host`\n- `--pad-port`",
                "- `--pad-host` (use a name)\n- `--pad-port` (use an address)",
                "| flag | use |\n|---|---|\n| `--pad-port` | nothing |",
                "```\n--pad-port\n```"
            })
    void aSentenceThatEndsInAColonIsAboutTheNamesBelowIt(String below) throws IOException {
        Files.writeString(folder.resolve("a.yaml"), "args: [--pad-port=1]\n");
        String notes = "## 1.1\n- Add a fin\n\nThese flags were %s:\n\n" + below + "\n## 1.0\n- First\n";
        String[] diff = {"diff", "--from=1.0", "--against=" + folder, "--fail-on=mentioned", "--summary"};
        Cli run = Cli.piped(notes.formatted("removed"), diff);
        assertEquals(1, run.status(), run.out());
        assertTrue(run.out().matches("(?s).*These flags were removed: [^\n]*--pad-port.*"), run.out());
        assertEquals(0, Cli.piped(notes.formatted("added"), diff).status());
        assertEquals(
                0,
                Cli.piped(notes.formatted("removed in favour of these"), diff).status());
    }
}
