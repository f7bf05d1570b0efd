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
 * A chart's JSON Schema. A {@code $ref} is followed only to the chart's own files, and the validator's messages,
 * which quote the values, never leave this package.
 */
public final class ValuesSchema {
    private static final int MAX_MEGABYTES = 8;
    private static final int MAX_STEPS = 1_000_000;
    private static final int MAX_DEPTH = 200;

    /** A pattern's size times a text's length may come to this much for one step. */
    private static final int PATTERN_WORK_IN_STEP = 200;

    /** The chart's files get addresses under this one, which no host has. */
    private static final String BASE = "https://chart.invalid/";

    private static final Set<String> RULES_THAT_NEED_A_FAILURE = Set.of("oneOf", "not");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final String folder;
    private final String name;
    private final Map<String, byte[]> files;
    private boolean refersOutside;
    private long steps;

    /** The folder is the chart's place in the archive, for messages. The schema is the file of that name. */
    public ValuesSchema(String folder, String name, Map<String, byte[]> files) {
        this.folder = folder;
        this.name = name;
        this.files = files;
    }

    /** After {@link #check}: whether some {@code $ref} was left out, because it leads outside the chart. */
    public boolean refersOutside() {
        return refersOutside;
    }

    /** Throws a RelnotesException if the schema is broken or passes a limit. */
    public List<Violation> check(JsonNode values) {
        try {
            Schema schema = registry().getSchema(SchemaLocation.of(BASE + name), document(name));
            ExecutionContext context = new LimitedContext();
            context.executionConfig(config -> config.formatAssertionsEnabled(false));
            schema.validate(context, values);
            // A reference that was left out accepts anything, so it may make two alternatives fit where one should.
            return Alternatives.violations(context.getErrors()).stream()
                    .filter(violation -> !refersOutside || !RULES_THAT_NEED_A_FAILURE.contains(violation.rule()))
                    .toList();
        } catch (RuntimeException e) {
            throw new RelnotesException(folder + name + " cannot be checked: " + ownCause(e));
        }
    }

    /** The library wraps the errors of this package, and its own may quote a value. */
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
            // The address that a schema gives itself would lead its relative references out of the chart.
            root.remove("$id");
        }
        keepInsideChart(document, path, new HashSet<>(document.findValuesAsText("$id")));
        return document.isMissingNode() ? JSON.createObjectNode() : document;
    }

    /** Drops each {@code $ref} that leads outside the chart, and each {@code $schema} that names no known draft. */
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

    /** Counts each keyword that the validator applies, because references may loop, or double at each level. */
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
