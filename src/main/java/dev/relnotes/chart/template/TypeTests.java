package dev.relnotes.chart.template;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import dev.relnotes.chart.template.Term.Text;
import dev.relnotes.chart.template.Term.TypeName;
import dev.relnotes.chart.template.Term.ValuesKey;
import java.util.Map;
import java.util.Optional;

/**
 * Evaluates type tests in Helm templates, such as {@code kindIs "string" .Values.engine}, with the user's values. These
 * are the only conditions for which the analysis skips a branch. That tells a chart that accepts both the old and the
 * new form of a key from one that ignores the old form.
 */
final class TypeTests {
    /**
     * The type names that Helm's {@code kindOf} function returns. Numbers and booleans are left out, because Helm gives
     * them different types in different cases.
     */
    static final Map<JsonNodeType, String> KINDS =
            Map.of(JsonNodeType.STRING, "string", JsonNodeType.ARRAY, "slice", JsonNodeType.OBJECT, "map");

    /** The type names that Helm's {@code typeOf} function returns for a string, a list and a map. */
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

    /**
     * Models Helm's {@code kindOf} or {@code typeOf} function. {@code names} holds the name that the function returns
     * for each type.
     */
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

    /**
     * Whether a Helm template's expression stands for exactly one key of the values, and that key's value is one that
     * {@code if} treats as false, such as an empty string.
     */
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

    /**
     * Models Helm's {@code eq} function. The result is known only when a value's type is compared with a literal, as in
     * {@code eq (kindOf .Values.engine) "string"}.
     */
    Terms equal(Terms left, Terms right) {
        Optional<TypeName> actual = left.only(TypeName.class).or(() -> right.only(TypeName.class));
        Optional<Text> asked = left.only(Text.class).or(() -> right.only(Text.class));
        if (actual.isEmpty() || asked.isEmpty() || !asked.get().isExact()) {
            return Terms.UNKNOWN;
        }
        String name = asked.get().text();
        if (!KINDS.containsValue(name) && !TYPES.containsValue(name)) {
            // In a Helm template, a type test such as kindIs "invalid" really asks whether the key is set at all.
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
