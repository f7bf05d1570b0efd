package dev.relnotes.chart.template;

import com.fasterxml.jackson.databind.JsonNode;
import dev.relnotes.chart.template.Recorder.Mode;
import dev.relnotes.chart.template.Term.Dict;
import dev.relnotes.chart.template.Term.ValuesKey;
import dev.relnotes.model.RelnotesException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds out which keys of the values are used by the templates of a Helm chart and of its subcharts. The templates are
 * analysed and never executed.
 */
public final class TemplateReader {
    private static final int MAX_MEGABYTES = 32;
    private static final int MAX_ACTIONS = 400_000;
    private static final String TEMPLATES = "templates/";
    private static final Pattern NEVER_RENDERED =
            Pattern.compile("(templates|crds|ci|tests)/.*|values[^/]*|Chart\\.[a-z]+|.*\\.md(\\.gotmpl)?");
    private static final Pattern NAMED_KEY = Pattern.compile("\\.Values((?:\\.\\w++){0,20}+)");

    private record File(Unit unit, String name, Template template) {}

    private final List<Unit> units;
    private final Calls calls;
    private final Recorder recorder;
    private final List<File> files = new ArrayList<>();
    private final Map<List<String>, Terms> contexts = new HashMap<>();
    private long characters;
    private long actions;

    private TemplateReader(List<Unit> units) {
        this.units = units;
        this.calls = new Calls(units);
        this.recorder = calls.recorder;
    }

    /**
     * Analyses the templates of a Helm chart. The list holds the chart and then its subcharts, each after its parent.
     *
     * @throws RelnotesException if a template does not parse, or a limit is passed
     */
    public static Reading read(List<Unit> units) {
        TemplateReader reader = new TemplateReader(units);
        units.stream()
                .sorted(Comparator.comparingInt(unit -> unit.key().size()))
                .forEach(reader::load);
        // One Helm template may store something in the shared context for another to read. A second pass finds such
        // uses whichever template was analysed first.
        if (reader.calls.containers.needsAnotherPass(reader::pass)) {
            reader.pass();
        }
        return reader.recorder.reading();
    }

    private void load(Unit unit) {
        addContext(unit);
        new TreeMap<>(unit.files()).forEach((name, bytes) -> {
            if (name.startsWith(TEMPLATES)) {
                String text = new String(bytes, StandardCharsets.UTF_8);
                count(text);
                Template template = TemplateParser.parse(unit.folder() + name, text);
                files.add(new File(unit, name, template));
                template.definitions().forEach(calls::define);
                calls.define(unit.folder() + name, template.body());
            }
        });
    }

    private void count(String template) {
        characters += template.length();
        for (int at = template.indexOf("{{"); at >= 0; at = template.indexOf("{{", at + 2)) {
            actions++;
        }
        if (characters > MAX_MEGABYTES * 1024L * 1024 || actions > MAX_ACTIONS) {
            throw new RelnotesException(
                    "the templates are over the limit of " + MAX_MEGABYTES + " MB or " + MAX_ACTIONS + " actions");
        }
    }

    /**
     * Builds the root object that Helm passes to a chart's templates, with {@code .Values} and so on. The parent chart
     * can reach it as {@code .Subcharts.NAME}.
     */
    private void addContext(Unit unit) {
        Dict context = calls.containers.newDict();
        context.isContext = true;
        context.entries.put("Values", Terms.of(new ValuesKey(unit.key())));
        context.entries.put("Chart", dictOf("Name", Terms.text(unit.name())));
        context.entries.put("Template", dictOf("BasePath", Terms.text(unit.folder() + "templates")));
        context.entries.put("Subcharts", Terms.of(calls.containers.newDict()));
        for (String name : List.of("Release", "Capabilities", "Files")) {
            context.entries.put(name, Terms.UNKNOWN);
        }
        contexts.put(unit.key(), Terms.of(context));
        if (!unit.key().isEmpty()) {
            Terms parent = contextAt(unit.key().subList(0, unit.key().size() - 1));
            calls.containers.set(
                    calls.containers.field(parent, "Subcharts"), Terms.text(unit.name()), Terms.of(context));
        }
    }

    private Terms dictOf(String name, Terms value) {
        Dict dict = calls.containers.newDict();
        dict.entries.put(name, value);
        return Terms.of(dict);
    }

    private Terms contextAt(List<String> key) {
        return contexts.getOrDefault(key, Terms.NONE);
    }

    private boolean pass() {
        calls.startPass();
        for (File file : files) {
            boolean onlyDefines = file.name().startsWith("_", file.name().lastIndexOf('/') + 1);
            if (!onlyDefines) {
                recorder.enterFile(file.unit().folder() + file.name());
                recorder.run(modeOf(file), () -> follow(file.template(), file.unit()));
                calls.takeTemplatesInLiterals().forEach(text -> followText(text, file.unit(), Mode.POSSIBLE));
            }
        }
        for (Unit unit : units) {
            unit.switches().forEach(key -> recorder.use(Terms.of(new ValuesKey(key)), Use.TESTED));
            if (unit.state().isMissing()) {
                recorder.lose(Terms.of(new ValuesKey(unit.key())));
            } else if (calls.usesTpl()) {
                followWhatTplMayRender(unit);
            }
        }
        return false;
    }

    private static Mode modeOf(File file) {
        if (file.name().endsWith("NOTES.txt")
                || Guards.rendersNothing(file.template().body())) {
            return Mode.ASIDE;
        }
        return modeOf(file.unit());
    }

    private static Mode modeOf(Unit unit) {
        return unit.state() == Unit.State.ENABLED ? Mode.CERTAIN : Mode.POSSIBLE;
    }

    private void follow(Template template, Unit unit) {
        Walk.through(template.body(), contextAt(unit.key()), calls);
    }

    /**
     * Analyses the strings that a Helm chart may render with {@code tpl}, in its values and in its other files. For
     * example, the default {@code config: "port: {{ .Values.port }}"} reads the key {@code port}.
     */
    private void followWhatTplMayRender(Unit unit) {
        recorder.enterFile(unit.folder() + "values.yaml");
        for (Map.Entry<String, JsonNode> field : unit.values().properties()) {
            boolean ofSubchart = contexts.containsKey(
                    new ValuesKey(unit.key()).child(field.getKey()).path());
            followStrings(field.getValue(), unit, ofSubchart ? Mode.POSSIBLE : modeOf(unit));
        }
        new TreeMap<>(unit.files()).forEach((name, bytes) -> {
            if (!NEVER_RENDERED.matcher(name).matches()) {
                recorder.enterFile(unit.folder() + name);
                followText(new String(bytes, StandardCharsets.UTF_8), unit, Mode.POSSIBLE);
            }
        });
    }

    private void followStrings(JsonNode value, Unit unit, Mode mode) {
        if (value.isTextual()) {
            followText(value.textValue(), unit, mode);
        }
        for (Map.Entry<String, JsonNode> field : value.properties()) {
            followText(field.getKey(), unit, mode);
        }
        value.forEach(part -> followStrings(part, unit, mode));
    }

    /**
     * Analyses a string as a Helm template if it has double braces and one of the words "Values", "include" or
     * "template". Any other string reads no key, and may be a template for another program, such as Alertmanager.
     */
    private void followText(String text, Unit unit, Mode mode) {
        boolean mayReadKeys = text.contains("Values") || text.contains("include") || text.contains("template");
        if (!text.contains("{{") || !mayReadKeys) {
            return;
        }
        count(text);
        Optional<Template> template = parseIfTemplate(text);
        if (template.isPresent()) {
            recorder.run(mode, () -> follow(template.get(), unit));
            return;
        }
        // A string that does not parse may still be a piece of a Helm template, so the keys that it names count as
        // read. An example is the format in: tpl (printf "{{ .Values.tanks.%s }}" $name) $
        for (Matcher named = NAMED_KEY.matcher(text); named.find(); ) {
            Terms key = Terms.of(new ValuesKey(unit.key()));
            for (String name : named.group(1).split("\\.", -1)) {
                key = name.isEmpty() ? key : calls.containers.field(key, name);
            }
            recorder.lose(key);
        }
    }

    private static Optional<Template> parseIfTemplate(String text) {
        try {
            return Optional.of(TemplateParser.parse("", text));
        } catch (RelnotesException notATemplate) {
            return Optional.empty();
        }
    }
}
