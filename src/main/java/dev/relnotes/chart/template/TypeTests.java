package dev.relnotes.chart.template;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.relnotes.chart.template.Term.Text;
import dev.relnotes.chart.template.Term.TypeName;
import dev.relnotes.chart.template.Term.ValuesKey;
import java.util.Map;
import java.util.Optional;

/**
 * Decides tests such as {@code kindIs "string" .Values.engine} from the values at hand. They are the only conditions
 * that make the reader leave a branch out. That is how it tells a chart that takes both shapes of a key from one that
 * skips the old.
 */
final class TypeTests {
    /**
     * The names that {@code kindOf} gives. Numbers and booleans are left undecided, as Helm types them in many ways.
     */
    static final Map<JsonNodeType, String> KINDS =
            Map.of(JsonNodeType.STRING, "string", JsonNodeType.ARRAY, "slice", JsonNodeType.OBJECT, "map");

    /** The names that {@code typeOf} gives. */
    static final Map<JsonNodeType, String> TYPES = Map.of(
            JsonNodeType.STRING, "string",
            JsonNodeType.ARRAY, "[]interface {}",
            JsonNodeType.OBJECT, "map[string]interface {}");

    private final JsonNode values;
    private final Recorder recorder;

    TypeTests(JsonNode values, Recorder recorder) {
        this.values = values;
        this.recorder = recorder;
    }

    /** Follows {@code kindOf} or {@code typeOf}, given that function's names for the types. */
    Terms nameOf(Terms subject, Map<JsonNodeType, String> names) {
        recorder.use(subject, Use.TYPE_TESTED);
        Optional<ValuesKey> key = subject.only(ValuesKey.class);
        if (key.isPresent()) {
            String typeName = names.get(valueOf(key.get()).getNodeType());
            if (typeName != null) {
                return Terms.of(new TypeName(typeName, key.get()));
            }
        }
        recorder.use(subject, Use.TESTED);
        return Terms.UNKNOWN;
    }

    private JsonNode valueOf(ValuesKey key) {
        JsonNode value = values;
        for (String name : key.path()) {
            value = value.path(name);
        }
        return value;
    }

    /** Whether the terms are one key, whose value is one that {@code if} takes for false. */
    boolean isEmpty(Terms terms) {
        return terms.only(ValuesKey.class)
                .filter(key -> key.path().stream().noneMatch(Uses::isWildcard))
                .map(this::valueOf)
                .filter(TypeTests::countsAsFalse)
                .isPresent();
    }

    private static boolean countsAsFalse(JsonNode value) {
        return switch (value.getNodeType()) {
            case OBJECT, ARRAY -> value.isEmpty();
            case STRING -> value.textValue().isEmpty();
            case NUMBER -> value.doubleValue() == 0;
            default -> !value.booleanValue();
        };
    }

    /** Follows {@code eq}, and decides it if one side is a type's name and the other is spelled out. */
    Terms equal(Terms left, Terms right) {
        Optional<TypeName> actual = left.only(TypeName.class).or(() -> right.only(TypeName.class));
        Optional<Text> asked = left.only(Text.class).or(() -> right.only(Text.class));
        if (actual.isEmpty() || asked.isEmpty() || !asked.get().isExact()) {
            return Terms.UNKNOWN;
        }
        String name = asked.get().text();
        if (!KINDS.containsValue(name) && !TYPES.containsValue(name)) {
            // A test such as kindIs "invalid" asks whether the key is set at all.
            recorder.use(Terms.of(actual.get().subject()), Use.TESTED);
            return Terms.UNKNOWN;
        }
        return name.equals(actual.get().name()) ? Terms.TRUE : Terms.FALSE;
    }

    static Terms not(Terms test) {
        if (test.equals(Terms.TRUE)) {
            return Terms.FALSE;
        }
        return test.equals(Terms.FALSE) ? Terms.TRUE : Terms.UNKNOWN;
    }
}
