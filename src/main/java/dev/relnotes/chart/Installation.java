package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.relnotes.chart.Chart.Dependency;
import dev.relnotes.chart.template.Unit;
import dev.relnotes.chart.template.Unit.State;
import dev.relnotes.model.RelnotesException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A chart with the user's values, put together as Helm does before it renders anything.
 *
 * @param defaults the chart's defaults, with each subchart's under that subchart's key
 * @param values the user's values merged over those defaults
 * @param units the chart, and then its subcharts, each after its parent
 */
record Installation(JsonNode defaults, JsonNode values, List<Unit> units) {
    /**
     * The most subcharts that a Helm chart may have. A limit is needed because aliases can use one subchart many times,
     * and nesting multiplies that.
     */
    private static final int MAX_SUBCHARTS = 500;

    private static final int MAX_MEGABYTES_OF_DEFAULTS = 8;
    private static final String GLOBAL = "global";

    static Installation of(Chart chart, Setting user) {
        if (countWithSubcharts(chart) > MAX_SUBCHARTS) {
            throw new RelnotesException("the subcharts are over the limit of " + MAX_SUBCHARTS);
        }
        JsonNode defaults = defaultsOf(chart);
        JsonNode values = withGlobalsHandedDown(chart, Values.merge(defaults, user.value()));
        Installation installation = new Installation(defaults, values, new ArrayList<>());
        installation.add(chart, new Unit(chart.name(), List.of(), "", chart.files(), values, List.of(), State.ENABLED));
        long size = installation.units.stream()
                .mapToLong(unit -> unit.files().getOrDefault("values.yaml", new byte[0]).length)
                .sum();
        if (size > MAX_MEGABYTES_OF_DEFAULTS * 1024L * 1024) {
            throw new RelnotesException(
                    "the defaults of all subcharts are over the limit of " + MAX_MEGABYTES_OF_DEFAULTS + " MB");
        }
        return installation;
    }

    /** Counts a Helm chart and its subcharts at every depth, and stops early once the count is over the limit. */
    private static int countWithSubcharts(Chart chart) {
        int count = 1;
        for (Dependency dependency : chart.dependencies()) {
            if (count <= MAX_SUBCHARTS) {
                count += dependency.chart() == null ? 1 : countWithSubcharts(dependency.chart());
            }
        }
        return count;
    }

    private static JsonNode defaultsOf(Chart chart) {
        ObjectNode ofSubcharts = Values.emptyMap();
        for (Dependency dependency : chart.dependencies()) {
            if (dependency.chart() != null) {
                ofSubcharts.set(dependency.key(), defaultsOf(dependency.chart()));
            }
        }
        return Values.merge(ofSubcharts, chart.defaults());
    }

    private static JsonNode withGlobalsHandedDown(Chart chart, ObjectNode values) {
        for (Dependency dependency : chart.dependencies()) {
            if (dependency.chart() != null) {
                ObjectNode own = Values.merge(values.path(dependency.key()), Values.emptyMap());
                own.set(GLOBAL, Values.merge(own.path(GLOBAL), values.path(GLOBAL)));
                values.set(dependency.key(), withGlobalsHandedDown(dependency.chart(), own));
            }
        }
        return values;
    }

    private void add(Chart chart, Unit unit) {
        units.add(unit);
        for (Dependency dependency : chart.dependencies()) {
            List<String> key = Keys.child(unit.key(), dependency.key());
            List<List<String>> conditions = dependency.conditions().stream()
                    .map(condition -> Keys.join(unit.key(), condition))
                    .toList();
            List<List<String>> tags =
                    dependency.tags().stream().map(tag -> List.of("tags", tag)).toList();
            List<List<String>> switches = new ArrayList<>(conditions);
            switches.addAll(tags);
            State state = unit.state() == State.ENABLED && isOn(conditions, tags) ? State.ENABLED : State.DISABLED;
            JsonNode own = Values.at(values, key);
            Chart subchart = dependency.chart();
            if (subchart != null) {
                add(
                        subchart,
                        new Unit(dependency.key(), key, subchart.folder(), subchart.files(), own, switches, state));
            } else {
                State absent = state == State.ENABLED ? State.MISSING : State.MISSING_AND_DISABLED;
                units.add(new Unit(dependency.key(), key, unit.folder(), Map.of(), own, switches, absent));
            }
        }
    }

    /**
     * Whether Helm installs a subchart. The first of its "condition" keys that is set decides. If none is set,
     * the subchart is off only when some of its {@code tags} are set and all of those are false.
     */
    private boolean isOn(List<List<String>> conditions, List<List<String>> tags) {
        List<Boolean> byCondition = booleansAt(conditions);
        if (!byCondition.isEmpty()) {
            return byCondition.get(0);
        }
        List<Boolean> byTag = booleansAt(tags);
        return byTag.isEmpty() || byTag.contains(true);
    }

    private List<Boolean> booleansAt(List<List<String>> keys) {
        return keys.stream()
                .map(key -> Values.at(values, key))
                .filter(JsonNode::isBoolean)
                .map(JsonNode::booleanValue)
                .toList();
    }

    /**
     * Whether a key of the Helm values belongs to a subchart that is switched off. The key that switches the subchart
     * off, such as {@code db.enabled}, does not count.
     */
    boolean isInDisabledSubchart(List<String> key) {
        return units.stream()
                .filter(unit -> unit.state() == State.DISABLED || unit.state() == State.MISSING_AND_DISABLED)
                .anyMatch(unit ->
                        Keys.isWithin(key, unit.key()) && !unit.switches().contains(key));
    }
}
