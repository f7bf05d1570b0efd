package dev.relnotes.chart;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Risk;
import dev.relnotes.tree.YamlReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChartComparisonTest {
    private static Upgrade movedPort() {
        return new Upgrade().templates("{{ .Values.fuelPort }}", "{{ .Values.fuel.port }}");
    }

    private static Upgrade withDatabase(String dependency) {
        return new Upgrade()
                .both("Chart.yaml", "{name: rocket, dependencies: [" + dependency + "]}")
                .both("charts/db/Chart.yaml", "name: db")
                .before("charts/db/templates/db.yaml", "{{ .Values.size }}{{ .Values.name }}{{ .Values.global.zone }}")
                .after("charts/db/templates/db.yaml", "{{ .Values.name }}");
    }

    @Test
    void aFindingIsAnEntryWithAHitAtTheKeysLine() {
        Entry entry =
                movedPort().user("fuelPort: 1").user("a: 1\nfuelPort: 4711").onlyEntry();
        assertEquals(Evidence.CHART, entry.evidence());
        assertFalse(entry.breaking());
        assertEquals(List.of(Risk.REMOVAL), entry.risks());
        assertEquals(List.of("fuelPort"), entry.subjects());
        assertEquals(List.of(new Hit("fuelPort", "2.yaml", 2)), entry.hits());
        assertEquals("The old chart's templates read fuelPort, and the new chart's do not.", entry.reason());
        assertFalse(entry.toString().contains("4711"));
        assertEquals(entry.id(), movedPort().user("fuelPort: 2").onlyEntry().id());
    }

    @Test
    void eachInstallationIsComparedByItselfAndAKeyIsReportedOnce() {
        Upgrade upgrade = movedPort();
        var staging = YamlReader.configuration("staging.yaml", "fuelPort: 1");
        var production = YamlReader.configuration("production.yaml", "fuelPort: 2");
        List<Entry> entries = ChartComparison.of(
                        upgrade.oldFiles, upgrade.newFiles, List.of(staging, List.of(), production))
                .entries();
        assertEquals(1, entries.size());
        assertEquals(
                List.of("staging.yaml", "production.yaml"),
                entries.get(0).hits().stream().map(Hit::file).toList());
    }

    @Test
    void aKeyThatIsBothUnreadAndRejectedIsOneEntryWithBothRisks() {
        Entry entry = movedPort()
                .after(Upgrade.SCHEMA, "{\"additionalProperties\": false}")
                .user("fuelPort: 1")
                .onlyEntry();
        assertEquals(List.of(Risk.REMOVAL, Risk.RESTRICTION), entry.risks());
        assertEquals(1, entry.hits().size());
    }

    @Test
    void aSubchartReadsItsValuesUnderItsAliasAndSharesTheGlobals() {
        Upgrade upgrade = withDatabase("{name: db, alias: store}")
                .user("{store: {size: 1, name: a}, db: {size: 1}, global: {zone: north}}");
        assertEquals("store.size global", upgrade.keys(Risk.REMOVAL));
    }

    @Test
    void aSubchartThatIsSwitchedOffBreaksNothing() {
        Upgrade upgrade = withDatabase("{name: db, condition: db.enabled}")
                .after("charts/db/values.schema.json", "{\"required\": [\"password\"]}")
                .user("db: {enabled: false, size: 1}");
        assertEquals(List.of(), upgrade.compare().entries());
        upgrade.user("db: {enabled: true}");
        assertEquals("db.size", upgrade.keys(Risk.REMOVAL));
        assertEquals("db.password", upgrade.keys(Risk.RESTRICTION));
    }

    @Test
    void aSubchartThatTheArchiveLacksIsANotice() {
        Upgrade upgrade = withDatabase("{name: db, condition: db.enabled}")
                .templates("{{ .Values.port }}", "{{ include \"db.name\" . }}")
                .user("{db: {size: 1}, global: {zone: north}, port: 1}");
        upgrade.newFiles.keySet().removeIf(path -> path.startsWith("charts/"));
        assertEquals("port", upgrade.keys(Risk.REMOVAL));
        assertEquals(
                List.of("the chart's archive lacks its subchart db, so the values that it reads were not compared"),
                upgrade.compare().notices());
    }

    @Test
    void aLibraryChartReadsItsParentsValues() {
        Upgrade upgrade = new Upgrade()
                .both("requirements.yaml", "dependencies: [{name: lib}]")
                .both(Upgrade.TEMPLATE, "{{ include \"lib.all\" . }}")
                .both("charts/lib/Chart.yaml", "{name: lib, type: library}")
                .before(
                        "charts/lib/templates/_a.tpl",
                        "{{ define \"lib.all\" }}{{ .Values.a }}{{ .Values.b }}{{ end }}")
                .after("charts/lib/templates/_a.tpl", "{{ define \"lib.all\" }}{{ .Values.a }}{{ end }}")
                .user("{a: 1, b: 2}");
        assertEquals("b", upgrade.keys(Risk.REMOVAL));
        upgrade.newFiles.keySet().removeIf(path -> path.startsWith("charts/"));
        assertEquals("", upgrade.keys(Risk.REMOVAL));
        assertTrue(upgrade.compare().notices().get(1).contains("templates/rocket.yaml may read any of the values"));
    }

    @Test
    void aChangedKubeVersionIsANotice() {
        assertEquals(
                List.of("the Kubernetes versions that the chart allows changed from any to >=1.30"),
                new Upgrade()
                        .after("Chart.yaml", "kubeVersion: '>=1.30'")
                        .compare()
                        .notices());
    }

    @Test
    void aStrangersDefaultStaysCode() {
        Entry entry = new Upgrade()
                .both(Upgrade.TEMPLATE, "{{ .Values.a }}")
                .defaults("a: b", "a: '`<img>'")
                .onlyEntry();
        assertTrue(entry.markdown().contains("`\"'<img>\"`"), entry.markdown());
    }
}
