package dev.relnotes.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Risk;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangedDefaultsTest {
    private static Upgrade of(String before, String after) {
        return new Upgrade()
                .both(Upgrade.TEMPLATE, "{{ toYaml .Values.pad }}")
                .defaults("pad: " + before, "pad: " + after);
    }

    @Test
    void theEntryGivesBothDefaultsAndHasNoHit() {
        Entry entry = of("{alarms: true}", "{alarms: false}").onlyEntry();
        assertEquals(
                "The default of pad.alarms changed from true to false. Set it yourself to keep the old one.",
                entry.text());
        assertEquals(List.of(Risk.DEFAULT), entry.risks());
        assertEquals(List.of(), entry.hits());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {cpu: 1, memory: 2}              | {memory: 2}                          | {}         | pad.cpu
            {a: 1, context: {}}              | {a: 1, context: {user: 1, group: 2}} | {}         | pad.context
            {a: 1}                           | {a: 1, privileged: false}            | {}         | pad.privileged
            {a: 1, b: 1}                     | {a: 2, b: 2}                         | {a: 1}     | pad.b
            {a: 1}                           | {a: 2}                               | null       | ''
            {enabled: true, a: 1}            | {enabled: false, a: 2}               | {}         | pad.enabled
            {enabled: false, a: 1}           | {enabled: false, a: 2}               | {}         | ''
            {enabled: false, a: 1}           | {enabled: false, a: 2}               | {enabled: true} | pad.a
            {tag: a, digest: b, url: a/1.2.3}| {tag: c, digest: d, url: a/1.3.0}    | {}         | ''
            {image: "acme/rocket:1"}         | {image: "acme/rocket:2"}             | {}         | ''
            {image: "acme/rocket:1"}         | {image: "other/rocket:2"}            | {}         | pad.image
            {a: "", b: [], c: null}          | {a: null, b: {}, d: ""}              | {}         | ''
            {a: 1.0, b: yes}                 | {a: 1, b: true}                      | {}         | ''
            """)
    void onlyChangesThatMatterAreReported(String before, String after, String user, String expected) {
        assertEquals(expected, of(before, after).user("pad: " + user).keys(Risk.DEFAULT));
    }

    @Test
    void aNewSwitchCountsAndOtherNewKeysDoNot() {
        Upgrade upgrade = new Upgrade()
                .templates("", "{{ if .Values.cache.enabled }}{{ .Values.cache.size }}{{ .Values.port }}{{ end }}")
                .defaults("", "{cache: {enabled: true, size: 3}, port: 80}");
        assertEquals("cache.enabled", upgrade.keys(Risk.DEFAULT));
    }

    @Test
    void aDefaultThatOnlyMovedIsLeftOut() {
        Upgrade upgrade = new Upgrade()
                .templates("{{ .Values.repository }}", "{{ .Values.registry }}/{{ .Values.repository }}")
                .defaults("repository: hub.test/acme/rocket", "{registry: hub.test, repository: acme/rocket}");
        assertEquals("", upgrade.keys(Risk.DEFAULT));
        upgrade.after(Upgrade.DEFAULTS, "{registry: other.test, repository: acme/rocket}");
        assertEquals("repository", upgrade.keys(Risk.DEFAULT));
    }

    @Test
    void aDefaultThatOnlyASwitchedOffBlockReadsIsLeftOut() {
        Upgrade upgrade = new Upgrade()
                .both(Upgrade.TEMPLATE, "{{ if and .Values.a .Values.b }}{{ .Values.port }}{{ end }}")
                .defaults("{a: true, port: 1}", "{a: true, port: 2}");
        assertEquals("", upgrade.keys(Risk.DEFAULT));
        assertEquals("port", upgrade.user("b: true").keys(Risk.DEFAULT));
    }

    @Test
    void aLongDefaultIsShownByTheLinesThatDiffer() {
        String same = "x".repeat(200);
        Entry entry = of("[" + same + ", a]", "[" + same + ", b]").onlyEntry();
        assertEquals(List.of("Removed: \"a\"", "Added: \"b\""), entry.details());
    }
}
