package dev.relnotes.chart;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.chart.template.Use;
import dev.relnotes.chart.template.Uses;
import dev.relnotes.model.Risk;
import dev.relnotes.tree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the user's keys that the new templates refuse, take in another shape, or no longer read. */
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

    /** Reports the shallowest broken key, and nothing under it. */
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

    /** An empty value has an effect only if it takes a default away, as {@code flags: []} does. */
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

    /** The shape that the new chart wants in place of the user's, or NONE if the user's still works or may work. */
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
        // Charts often correct an empty default, such as "tolerations: {}", and change nothing else.
        boolean onlyDefaultCorrected =
                (Values.isEmpty(oldDefault) || Values.isEmpty(newDefault)) && uses.sameAs(before.possible(), key);
        return handedOnUnseen || onlyDefaultCorrected || !uses.readsPartOf(key) ? Shape.NONE : wanted;
    }

    /** The reader has decided the tests of the key's type, so it has only followed the branches for the user's. */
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

    /** Finds a change that no default shows, as when each of {@code hosts} turns from a name into a map. */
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
