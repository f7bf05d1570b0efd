package dev.relnotes.chart;

import dev.relnotes.chart.schema.ValuesSchema;
import dev.relnotes.chart.schema.Violation;
import dev.relnotes.chart.template.TemplateReader;
import dev.relnotes.chart.template.Unit;
import dev.relnotes.model.Entry;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.tree.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Runs the steps that compare two versions of a Helm chart. A step that fails is reported as not compared, and the
 * other steps still run.
 */
final class Comparer {
    private static final String OLD = "the old chart";
    private static final String NEW = "the new chart";
    private static final String SCHEMA = "values.schema.json";

    private final Map<List<String>, Finding> findings = new LinkedHashMap<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private final Set<String> gaps = new LinkedHashSet<>();

    ChartComparison compare(
            Map<String, byte[]> oldFiles, Map<String, byte[]> newFiles, List<List<Value>> installations) {
        Optional<Chart> before = attempt(OLD, () -> Chart.of(oldFiles));
        Optional<Chart> after = attempt(NEW, () -> Chart.of(newFiles));
        if (before.isPresent() && after.isPresent()) {
            compareKubeVersions(before.get(), after.get());
            installations.forEach(layers -> compareFor(Setting.root(layers), before.get(), after.get()));
        }
        List<Entry> entries = findings.values().stream()
                .sorted(Comparator.comparing(finding -> finding.places().isEmpty()))
                .map(Finding::toEntry)
                .toList();
        return new ChartComparison(entries, List.copyOf(notices), List.copyOf(gaps));
    }

    private <T> Optional<T> attempt(String chart, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (RelnotesException e) {
            gaps.add("in " + chart + ", " + e.getMessage());
            return Optional.empty();
        }
    }

    private void compareKubeVersions(Chart before, Chart after) {
        if (!Objects.equals(before.kubeVersion(), after.kubeVersion())) {
            notices.add("the Kubernetes versions that the chart allows changed from "
                    + Objects.requireNonNullElse(before.kubeVersion(), "any") + " to "
                    + Objects.requireNonNullElse(after.kubeVersion(), "any"));
        }
    }

    private void compareFor(Setting user, Chart oldChart, Chart newChart) {
        Optional<Installation> before = attempt(OLD, () -> Installation.of(oldChart, user));
        Optional<Installation> after = attempt(NEW, () -> Installation.of(newChart, user));
        if (before.isPresent() && after.isPresent()) {
            noteMissingSubcharts(before.get());
            noteMissingSubcharts(after.get());
            compareSchemas(user, before.get(), after.get());
            compareTemplates(user, before.get(), after.get());
        }
    }

    private void noteMissingSubcharts(Installation installation) {
        for (Unit unit : installation.units()) {
            if (unit.state() == Unit.State.MISSING) {
                notices.add("the chart's archive lacks its subchart " + Keys.written(unit.key())
                        + ", so the values that it reads were not compared");
            }
        }
    }

    /**
     * Reports the user's Helm values that the new chart's values.schema.json rejects and the old one did not. The old
     * schema is read only if the new one rejects something.
     */
    private void compareSchemas(Setting user, Installation before, Installation after) {
        List<Violation> now = attempt(NEW, () -> violations(after)).orElse(List.of());
        if (!now.isEmpty()) {
            attempt(OLD, () -> violations(before)).ifPresent(was -> addAll(RejectedSettings.find(was, now, user)));
        }
    }

    private List<Violation> violations(Installation installation) {
        List<Violation> violations = new ArrayList<>();
        for (Unit unit : installation.units()) {
            if (unit.state() == Unit.State.ENABLED && unit.files().containsKey(SCHEMA)) {
                ValuesSchema schema = new ValuesSchema(unit.folder(), SCHEMA, unit.files());
                schema.check(unit.values()).forEach(violation -> violations.add(violation.under(unit.key())));
                if (schema.refersOutside()) {
                    notices.add("the parts of " + unit.folder() + SCHEMA
                            + " that refer to schemas outside the chart were not checked");
                }
            }
        }
        return violations;
    }

    private void compareTemplates(Setting user, Installation oldInstallation, Installation newInstallation) {
        Optional<Side> before = attempt(OLD, () -> read(oldInstallation));
        Optional<Side> after = attempt(NEW, () -> read(newInstallation));
        if (before.isEmpty() || after.isEmpty()) {
            return;
        }
        String sweeping = after.get().reading().readsEverything();
        if (sweeping != null) {
            notices.add("the new chart's " + sweeping
                    + " may read any of the values, so keys that are no longer read could not be found");
        }
        addAll(BrokenSettings.find(before.get(), after.get(), user));
        addAll(ChangedDefaults.find(before.get(), after.get(), user));
    }

    private static Side read(Installation installation) {
        return new Side(installation, TemplateReader.read(installation.units()));
    }

    private void addAll(List<Finding> found) {
        found.forEach(finding -> findings.merge(finding.key(), finding, Finding::and));
    }
}
