package dev.relnotes.chart;

import dev.relnotes.chart.schema.Violation;
import dev.relnotes.model.Risk;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reports the user's Helm values that the new chart's values.schema.json rejects and the old one did not, each at its
 * line in the user's files.
 */
final class RejectedSettings {
    private RejectedSettings() {}

    static List<Finding> find(List<Violation> before, List<Violation> after, Setting user) {
        Set<List<String>> rejectedBefore = new HashSet<>();
        before.forEach(violation -> rejectedBefore.add(violation.path()));
        List<Finding> findings = new ArrayList<>();
        for (Violation violation : after) {
            if (!violation.path().isEmpty() && !rejectedBefore.contains(violation.path())) {
                findingFor(violation, user).ifPresent(findings::add);
            }
        }
        return findings;
    }

    private static Optional<Finding> findingFor(Violation violation, Setting user) {
        Setting setting = user.deepestOnWayTo(violation.path());
        int unset = violation.path().size() - setting.key().size();
        boolean isMissingKey = violation.fault() == Violation.Fault.MISSING_KEY;
        // A value such as ${PORT} may turn out to be anything, so it is reported only if the JSON Schema rejects its
        // key.
        if (setting.isComputed() && (violation.fault() != Violation.Fault.UNKNOWN_KEY || unset > 0)) {
            return Optional.empty();
        }
        if (unset > 0 && !isMissingKey) {
            return Optional.empty();
        }
        List<String> key = Keys.join(
                setting.key(),
                violation.path().subList(setting.key().size(), violation.path().size()));
        String name = Finding.code(key);
        String advice = switch (violation.fault()) {
            case UNKNOWN_KEY ->
                "The chart's schema no longer allows " + name
                        + ", so Helm will refuse the upgrade. Remove it, or move it to the key that replaces it.";
            case MISSING_KEY ->
                "The chart's schema now requires " + name + ", so Helm will refuse the upgrade without it. Set it.";
            case WRONG_VALUE ->
                "The chart's schema now rejects your value of " + name
                        + ", so Helm will refuse the upgrade. Change it to fit values.schema.json.";
        };
        String reason = "The new values.schema.json rejects " + name + " by its rule " + Finding.code(violation.rule())
                + ", and the old chart did not.";
        // A required key that the user does not set has no line. It is reported at the nearest parent key that is set,
        // or else where the user's values start.
        return Optional.of(new Finding(key, List.of(Risk.RESTRICTION), advice, reason, List.of(), setting.places()));
    }
}
