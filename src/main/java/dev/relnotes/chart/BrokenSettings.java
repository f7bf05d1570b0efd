package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.chart.template.Use;
import dev.relnotes.chart.template.Uses;
import dev.relnotes.model.Risk;
import dev.relnotes.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the user's Helm values that an upgrade breaks: keys that the new chart's templates refuse, expect in another
 * form (such as a map in place of a string), or no longer read.
 */
final class BrokenSettings {
    private final Side before;
    private final Side after;
    private final List<Finding> findings = new ArrayList<>();

    private BrokenSettings(Side before, Side after) {
        this.before = before;
        this.after = after;
    }

    static List<Finding> find(Side before, Side after, Setting user) {
        BrokenSettings search = new BrokenSettings(before, after);
        user.parts().values().forEach(search::visit);
        return search.findings;
    }

    /**
     * Checks one key of the user's Helm values, and then the keys under it. If a key is broken by the upgrade, only
     * that key is reported, and not those under it.
     */
    private void visit(Setting setting) {
        Optional<Finding> finding = refused(setting).or(() -> reshaped(setting)).or(() -> unread(setting));
        if (finding.isPresent()) {
            findings.add(finding.get());
        } else {
            setting.parts().values().forEach(this::visit);
        }
    }

    private Optional<Finding> refused(Setting setting) {
        if (!refuses(after, setting)
                || refuses(before, setting)
                || after.possible().names(setting.key())) {
            return Optional.empty();
        }
        String key = Finding.code(setting.key());
        return Optional.of(Finding.about(
                setting,
                Risk.REMOVAL,
                "The chart no longer reads " + key + ", and fails if it is set. Remove it, or move it to the key that"
                        + " replaces it.",
                "A new check in the templates stops with a message that " + key + " is gone."));
    }

    private static boolean refuses(Side side, Setting setting) {
        if (side.certain().has(setting.key(), Use.REFUSED)) {
            return setting.type() != Value.Type.NULL;
        }
        return side.certain().has(setting.key(), Use.REFUSED_UNLESS_EMPTY)
                && !Values.isEmpty(setting.value())
                && !Values.isFalse(setting.value());
    }

    private Optional<Finding> unread(Setting setting) {
        boolean mayTakeAnotherType = setting.isComputed() && after.possible().has(setting.key(), Use.TYPE_TESTED);
        if (after.possible().readsPartOf(setting.key()) || mayTakeAnotherType || !hadEffect(setting)) {
            return Optional.empty();
        }
        String key = Finding.code(setting.key());
        return Optional.of(Finding.about(
                setting,
                Risk.REMOVAL,
                "The chart no longer reads " + key + ". Move your setting to the key that replaces it, or remove it.",
                "The old chart's templates read " + key + ", and the new chart's do not."));
    }

    /**
     * Whether a Helm value that the user sets made a difference with the old chart. An empty value does so only if it
     * takes a default away, as {@code flags: []} may.
     */
    private boolean hadEffect(Setting setting) {
        if (!setting.parts().isEmpty()) {
            return setting.parts().values().stream().anyMatch(this::hadEffect);
        }
        if (setting.type() == Value.Type.MAPPING) {
            return false;
        }
        boolean changesNothing = Values.isEmpty(setting.value()) && Values.isEmpty(before.defaultAt(setting.key()));
        return !changesNothing && before.certain().readsPartOf(setting.key());
    }

    private Optional<Finding> reshaped(Setting setting) {
        Shape wanted = setting.isComputed() ? Shape.NONE : newShape(setting);
        if (wanted == Shape.NONE || !hadEffect(setting)) {
            return Optional.empty();
        }
        String key = Finding.code(setting.key());
        String had = Shape.of(setting.value()).words;
        return Optional.of(Finding.about(
                setting,
                Risk.BEHAVIOR,
                "The chart now takes " + key + " as " + wanted.words + ", and you give it " + had
                        + ". Rewrite it as the new values.yaml shows.",
                "The old chart takes " + key + " as " + had + ", and the new chart as " + wanted.words + "."));
    }

    /**
     * Returns the form (single value, list or map) that the new Helm chart expects for a key in place of the one that
     * the user gave. Returns NONE if the user's form still works or may work.
     */
    private Shape newShape(Setting setting) {
        List<String> key = setting.key();
        JsonNode oldDefault = before.defaultAt(key);
        JsonNode newDefault = after.defaultAt(key);
        Shape wanted = Shape.of(newDefault);
        boolean defaultsDiffer = wanted != Shape.NONE && Shape.of(oldDefault) != wanted;
        if (!defaultsDiffer || Shape.of(oldDefault) != Shape.of(setting.value())) {
            return becameMapInTemplates(setting) ? Shape.MAP : Shape.NONE;
        }
        Uses uses = after.possible();
        if (uses.has(key, Use.TYPE_TESTED)) {
            return isReadInItsShape(setting) ? Shape.NONE : wanted;
        }
        boolean handedOnUnseen = uses.has(key, Use.PRINTED) && !after.certain().has(key, Use.PRINTED);
        // Helm charts often correct the type of an empty default, such as "tolerations: {}", without changing their
        // templates. That breaks nothing.
        boolean onlyDefaultCorrected =
                (Values.isEmpty(oldDefault) || Values.isEmpty(newDefault)) && uses.sameAs(before.possible(), key);
        return handedOnUnseen || onlyDefaultCorrected || !uses.readsPartOf(key) ? Shape.NONE : wanted;
    }

    /**
     * Whether the new Helm chart still reads a key in the form that the user gave, when its templates test the key's
     * type. Only the branches for the type of the user's value were analysed, so a read that was found applies to that
     * type.
     */
    private boolean isReadInItsShape(Setting setting) {
        Uses uses = after.possible();
        return switch (setting.type()) {
            case STRING -> uses.readsAll(setting.key());
            case LIST, MAPPING ->
                uses.readsAll(setting.key())
                        || setting.parts().values().stream().anyMatch(part -> uses.readsPartOf(part.key()));
            default -> uses.reads(setting.key());
        };
    }

    /**
     * Whether the new Helm chart's templates expect a map where the user gives a single value, although the defaults
     * show no change. For example, each item of {@code hosts} turns from a name into a map.
     */
    private boolean becameMapInTemplates(Setting setting) {
        List<String> key = setting.key();
        return setting.parts().isEmpty()
                && Shape.of(setting.value()) == Shape.SCALAR
                && !before.possible().readsFieldOf(key)
                && after.certain().readsFieldOf(key)
                && !after.possible().readsAll(key)
                && !after.possible().has(key, Use.TYPE_TESTED);
    }
}
