package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.model.Risk;
import dev.relnotes.tree.Value;
import dev.relnotes.util.Excerpts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the default values that changed between two versions of a Helm chart, for keys that the user does not set.
 * Changes that cannot affect the installation are left out.
 */
final class ChangedDefaults {
    private static final String SWITCH = "enabled";
    private static final int MAX_SHOWN_LENGTH = 120;
    private static final int MAX_SHOWN_LINES = 5;
    private static final Pattern TAG_KEY = Pattern.compile("(tag|digest|sha)([A-Z0-9].*)?|.*(Tag|Digest|Sha|SHA)");
    private static final String DIGEST = "@?sha256:\\p{XDigit}++";
    private static final String FULL_VERSION = "(?<![\\d.])\\d++\\.\\d++\\.\\d++(?![.\\d])";
    private static final Pattern VERSION = Pattern.compile(DIGEST + "|" + FULL_VERSION);
    private static final Pattern IMAGE_TAG = Pattern.compile(":[\\w.-]++$");

    private final Side before;
    private final Side after;
    private final Setting user;
    private final List<Finding> findings = new ArrayList<>();

    /**
     * The strings and numbers that the new Helm chart's defaults have under keys that the old chart's defaults lack.
     */
    private final Set<String> newScalars = new HashSet<>();

    /**
     * The strings and numbers that the old Helm chart's defaults have under keys that the new chart's defaults lack.
     */
    private final Set<String> goneScalars = new HashSet<>();

    private ChangedDefaults(Side before, Side after, Setting user) {
        this.before = before;
        this.after = after;
        this.user = user;
        addScalars(after.installation().defaults(), before.installation().defaults(), newScalars);
        addScalars(before.installation().defaults(), after.installation().defaults(), goneScalars);
    }

    static List<Finding> find(Side before, Side after, Setting user) {
        ChangedDefaults search = new ChangedDefaults(before, after, user);
        search.visitKeysOf(List.of());
        return search.findings;
    }

    private void visitKeysOf(List<String> map) {
        Set<String> names = new LinkedHashSet<>();
        after.defaultAt(map).fieldNames().forEachRemaining(names::add);
        before.defaultAt(map).fieldNames().forEachRemaining(names::add);
        boolean switchedOff = Values.isFalse(Values.at(after.installation().values(), Keys.child(map, SWITCH)));
        for (String name : names) {
            if (!switchedOff || name.equals(SWITCH)) {
                visit(Keys.child(map, name));
            }
        }
    }

    private void visit(List<String> key) {
        JsonNode was = before.defaultAt(key);
        JsonNode now = after.defaultAt(key);
        boolean replacedByUser =
                user.at(key).filter(set -> set.type() != Value.Type.MAPPING).isPresent();
        if (was.equals(now) || replacedByUser || (Values.isEmpty(was) && Values.isEmpty(now))) {
            return;
        }
        if (!was.isObject() && !now.isObject()) {
            compareValues(key, was, now);
        } else if (was.isObject() && now.isObject() && !was.isEmpty() && !now.isEmpty()) {
            visitKeysOf(key);
        } else if (Values.isEmpty(was) || Values.isEmpty(now)) {
            mapCameOrWent(key, was, now);
        }
    }

    /**
     * Handles a map that was added to or removed from a Helm chart's defaults. If the templates of both versions output
     * the map whole, as with a security context, it is reported once and not for each of its keys.
     */
    private void mapCameOrWent(List<String> key, JsonNode was, JsonNode now) {
        boolean readWhole = before.certain().readsAll(key) && after.certain().readsAll(key);
        boolean switchedOff = Values.isFalse(was.path(SWITCH)) || Values.isFalse(now.path(SWITCH));
        if (readWhole && !switchedOff && user.at(key).isEmpty()) {
            reportChange(key, was, now);
        } else if (Values.isAbsent(was) && isNewSwitch(Keys.child(key, SWITCH))) {
            visit(Keys.child(key, SWITCH));
        } else {
            visitKeysOf(key);
        }
    }

    private void compareValues(List<String> key, JsonNode was, JsonNode now) {
        if (user.at(key).isPresent() || isOnlyAnotherVersion(key, was, now)) {
            return;
        }
        if (isNewSwitch(key)) {
            String name = Finding.code(key);
            add(
                    key,
                    "The chart has a new switch, " + name + ", which is on by default. Set it to false if you do not"
                            + " want what it adds.",
                    List.of());
        } else if (changesTheRelease(key, was, now) && !isMoved(key, was, now)) {
            reportChange(key, was, now);
        }
    }

    private boolean isNewSwitch(List<String> key) {
        return Keys.last(key).equals(SWITCH)
                && before.defaultAt(key).isMissingNode()
                && after.defaultAt(key).booleanValue()
                && !before.certain().readsPartOf(key);
    }

    /**
     * Whether a changed default of a Helm chart can change what is installed. A default that is added or removed counts
     * only if both versions read its key, because otherwise the value has usually just moved between a template and
     * values.yaml.
     */
    private boolean changesTheRelease(List<String> key, JsonNode was, JsonNode now) {
        if (!Values.isAbsent(was) && !Values.isAbsent(now)) {
            return before.possible().readsPartOf(key);
        }
        if (Values.isFalse(was) || Values.isFalse(now)) {
            return before.certain().readsAll(key) && after.certain().readsAll(key);
        }
        return before.certain().readsPartOf(key) && after.certain().readsPartOf(key);
    }

    private static boolean isOnlyAnotherVersion(List<String> key, JsonNode was, JsonNode now) {
        String name = Keys.last(key);
        if (TAG_KEY.matcher(name).matches()) {
            return true;
        }
        return !Values.isAbsent(was) && withoutVersions(name, was).equals(withoutVersions(name, now));
    }

    private static List<String> withoutVersions(String name, JsonNode value) {
        boolean isImage = name.equals("image") || name.endsWith("Image");
        return lines(value).stream()
                .map(line -> VERSION.matcher(line).replaceAll("0"))
                .map(line -> isImage ? IMAGE_TAG.matcher(line).replaceFirst("") : line)
                .toList();
    }

    /**
     * Whether a Helm chart's default only moved to another key. For example, {@code repository: hub.test/acme/rocket}
     * splits into a registry and the rest, or {@code tower.logLevel: info} is emptied and a new {@code global.logLevel}
     * holds "info".
     */
    private boolean isMoved(List<String> key, JsonNode was, JsonNode now) {
        if (isJoinedFrom(was.asText(), newScalars, now.asText())
                || isJoinedFrom(now.asText(), goneScalars, was.asText())) {
            return true;
        }
        return Values.isEmpty(now) && after.certain().names(key) && newScalars.contains(was.asText());
    }

    /**
     * Collects the strings and numbers that one version of a chart's defaults has under keys that the other version
     * lacks.
     */
    private static void addScalars(JsonNode value, JsonNode other, Set<String> scalars) {
        if (other.isMissingNode() && (value.isTextual() || value.isNumber()) && !Values.isEmpty(value)) {
            scalars.add(value.asText());
        }
        value.properties().forEach(field -> addScalars(field.getValue(), other.path(field.getKey()), scalars));
    }

    /**
     * Whether a text can be put together from some of {@code parts}, and perhaps {@code end} after them, with slashes
     * between. For example, "hub.test/acme" is joined from "hub.test" and "acme".
     */
    private static boolean isJoinedFrom(String text, Set<String> parts, String end) {
        int slash = text.length() > MAX_SHOWN_LENGTH ? -1 : text.indexOf('/', 1);
        while (slash > 0 && !parts.contains(text.substring(0, slash))) {
            slash = text.indexOf('/', slash + 1);
        }
        String rest = text.substring(slash + 1);
        return slash > 0 && (rest.equals(end) || parts.contains(rest) || isJoinedFrom(rest, parts, end));
    }

    private void reportChange(List<String> key, JsonNode was, JsonNode now) {
        String start = "The default of " + Finding.code(key) + " changed";
        String end = ". Set it yourself to keep the old one.";
        if (Math.max(was.toString().length(), now.toString().length()) <= MAX_SHOWN_LENGTH) {
            add(key, start + " from " + shown(was) + " to " + shown(now) + end, List.of());
            return;
        }
        List<String> details = new ArrayList<>(linesOnlyIn(was, now, "Removed"));
        details.addAll(linesOnlyIn(now, was, "Added"));
        add(key, start + end, details);
    }

    private static String shown(JsonNode value) {
        return Values.isAbsent(value) ? "no value" : Finding.code(value.toString());
    }

    private static List<String> linesOnlyIn(JsonNode value, JsonNode other, String label) {
        Set<String> only = new LinkedHashSet<>(lines(value));
        lines(other).forEach(only::remove);
        List<String> shown = new ArrayList<>();
        only.stream()
                .limit(MAX_SHOWN_LINES)
                .forEach(line -> shown.add(label + ": " + Finding.code(Excerpts.shortened(line, MAX_SHOWN_LENGTH))));
        if (only.size() > MAX_SHOWN_LINES) {
            shown.add(label + ": " + (only.size() - MAX_SHOWN_LINES) + " more");
        }
        return shown;
    }

    /**
     * Splits a chart's default value into lines that can be compared: the lines of a text, the items of a list, or
     * "key: value" for each key of a map.
     */
    private static List<String> lines(JsonNode value) {
        if (value.isObject()) {
            return value.propertyStream()
                    .map(field -> field.getKey() + ": " + field.getValue())
                    .toList();
        }
        if (value.isArray()) {
            return value.valueStream().map(JsonNode::toString).toList();
        }
        String text = Values.isAbsent(value) ? "" : value.asText();
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    private void add(List<String> key, String advice, List<String> details) {
        if (after.reading().active().readsPartOf(key) && !after.installation().isInDisabledSubchart(key)) {
            String reason = "The two charts' values.yaml differ at " + Finding.code(key) + ", which you do not set.";
            findings.add(new Finding(key, List.of(Risk.DEFAULT), advice, reason, details, List.of()));
        }
    }
}
