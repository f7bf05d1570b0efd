package dev.relnotes.chart.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.ExecutionContext;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.relnotes.model.RelnotesException;
import java.io.IOException;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks values against a Helm chart's JSON Schema. A {@code $ref} is followed only to the chart's own files. The
 * validator's messages quote the user's values, so they never leave this package.
 */
public final class ValuesSchema {
    private static final int MAX_MEGABYTES = 8;
    private static final int MAX_STEPS = 1_000_000;
    private static final int MAX_DEPTH = 200;

    /**
     * How much matching of regular expressions counts as one step towards the limit on JSON Schema validation. Matching
     * is measured as the pattern's size times the text's length.
     */
    private static final int PATTERN_WORK_IN_STEP = 200;

    /**
     * The made-up base address under which the JSON Schema validator sees a chart's files. No real host has this
     * address.
     */
    private static final String BASE = "https://chart.invalid/";

    private static final Set<String> RULES_THAT_NEED_A_FAILURE = Set.of("oneOf", "not");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final String folder;
    private final String name;
    private final Map<String, byte[]> files;
    private boolean refersOutside;
    private long steps;

    /**
     * Takes the JSON Schema from the file {@code name} among a Helm chart's {@code files}. {@code folder} is the
     * chart's folder in its archive, which only messages use.
     */
    public ValuesSchema(String folder, String name, Map<String, byte[]> files) {
        this.folder = folder;
        this.name = name;
        this.files = files;
    }

    /** Whether {@link #check} skipped a {@code $ref} of the JSON Schema because it leads outside the Helm chart. */
    public boolean refersOutside() {
        return refersOutside;
    }

    /**
     * Returns what the chart's JSON Schema rejects in the values. Throws a RelnotesException if the schema is broken,
     * or is too large or too costly to apply.
     */
    public List<Violation> check(JsonNode values) {
        try {
            Schema schema = registry().getSchema(SchemaLocation.of(BASE + name), document(name));
            ExecutionContext context = new LimitedContext();
            context.executionConfig(config -> config.formatAssertionsEnabled(false));
            schema.validate(context, values);
            // A skipped $ref accepts any value, which can wrongly fail a JSON Schema rule such as oneOf, where only one
            // alternative may fit. So after a skip, the errors of such rules are dropped.
            return Alternatives.violations(context.getErrors()).stream()
                    .filter(violation -> !refersOutside || !RULES_THAT_NEED_A_FAILURE.contains(violation.rule()))
                    .toList();
        } catch (RuntimeException e) {
            throw new RelnotesException(folder + name + " cannot be checked: " + ownCause(e));
        }
    }

    /**
     * Finds a safe message for a failure of the JSON Schema library. The library's own messages may quote a user's
     * value, so only the message of a relnotes error that it has wrapped is passed on.
     */
    private static String ownCause(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof RelnotesException) {
                return String.valueOf(cause.getMessage());
            }
        }
        return "it is no valid JSON Schema, or one of its references or patterns is broken";
    }

    private SchemaRegistry registry() {
        SchemaRegistryConfig config = SchemaRegistryConfig.builder()
                .preloadSchema(false)
                .regularExpressionFactory(
                        pattern -> Patterns.compile(pattern, work -> spend(work / PATTERN_WORK_IN_STEP)))
                .build();
        return SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_7,
                registry -> registry.schemaRegistryConfig(config)
                        .schemaLoader(loader -> loader.fetchRemoteResources(false)
                                .allow(address -> address.toString().startsWith(BASE))
                                .resourceLoaders(loaders -> loaders.resources(this::text))));
    }

    private @Nullable String text(String address) {
        String path = address.substring(BASE.length());
        return files.containsKey(path) ? document(path).toString() : null;
    }

    private JsonNode document(String path) {
        byte[] bytes = files.getOrDefault(path, new byte[0]);
        if (bytes.length > MAX_MEGABYTES * 1024 * 1024) {
            throw new RelnotesException(path + " is over the limit of " + MAX_MEGABYTES + " MB");
        }
        JsonNode document;
        try {
            document = JSON.readTree(bytes);
        } catch (IOException e) {
            throw new RelnotesException("the JSON of " + path + " is broken or cut short", e);
        }
        if (document instanceof ObjectNode root) {
            // A JSON Schema's $id is removed, because relative $refs would be resolved against that address and so lead
            // out of the Helm chart. A $ref to that address means this file.
            String id = root.path("$id").asText().replaceFirst("#$", "");
            root.remove("$id");
            for (JsonNode holder : root.findParents("$ref")) {
                String reference = holder.path("$ref").asText();
                if (!id.isEmpty() && reference.startsWith(id + "#")) {
                    ((ObjectNode) holder).put("$ref", reference.substring(id.length()));
                }
            }
        }
        keepInsideChart(document, path, new HashSet<>(document.findValuesAsText("$id")));
        return document.isMissingNode() ? JSON.createObjectNode() : document;
    }

    /**
     * Removes from a JSON Schema each {@code $ref} that leads outside the Helm chart, and each {@code $schema} that
     * names no known draft, so that the validator fetches nothing.
     */
    private void keepInsideChart(JsonNode node, String path, Set<String> embeddedIds) {
        if (node instanceof ObjectNode schema) {
            String reference = schema.path("$ref").textValue();
            if (reference != null && !isInsideChart(reference.replaceFirst("#.*", ""), path, embeddedIds)) {
                schema.remove("$ref");
                refersOutside = true;
            }
            String draft = schema.path("$schema").textValue();
            if (draft != null && SpecificationVersion.fromDialectId(draft).isEmpty()) {
                schema.remove("$schema");
            }
        }
        node.forEach(part -> keepInsideChart(part, path, embeddedIds));
    }

    private boolean isInsideChart(String target, String from, Set<String> embeddedIds) {
        if (target.isEmpty() || embeddedIds.contains(target)) {
            return true;
        }
        return target.matches("[\\w./-]+")
                && files.containsKey(URI.create(from).resolve(target).toString());
    }

    private void spend(long amount) {
        steps += amount;
        if (steps > MAX_STEPS) {
            throw new RelnotesException("it is over the limit of " + MAX_STEPS + " steps");
        }
    }

    /**
     * Counts each keyword that the JSON Schema validator applies, so that validation stops at a limit. A schema's
     * references may loop, or double the work at each level.
     */
    private final class LimitedContext extends ExecutionContext {
        @Override
        public void evaluationPathAddLast(String keyword) {
            spend(1);
            if (getEvaluationSchema().size() > MAX_DEPTH) {
                throw new RelnotesException("its references are nested over the limit of " + MAX_DEPTH + " levels");
            }
            super.evaluationPathAddLast(keyword);
        }
    }
}
