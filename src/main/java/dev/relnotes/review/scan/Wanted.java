package dev.relnotes.review.scan;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.impact.NameFinder;
import dev.relnotes.impact.StoredImpact;
import dev.relnotes.impact.Subjects;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One name that an entry or note says is removed or changed, in the form in which it is sought in the user's files.
 *
 * @param subject the name as the notes write it
 * @param contexts the keys that it belongs under, such as "tower" in "the url of outputs.tower"
 * @param components the components that the entry is about, in lower case
 */
record Wanted(
        Item item, String subject, NamePattern name, List<String> contexts, List<String> components, Product product) {
    private static final Pattern RESOURCE =
            Pattern.compile("(data\\.|data[-_ ]sources?[/.]|d[/.])?(?:resources?[/.]|r[/.])?([a-z\\d]++_\\w++)");

    private static final Pattern RESOURCE_GOES =
            Pattern.compile("(?i)^(?:remov|deprecat|renam)\\w++(?: in favo| to |\\W*+$)"
                    + "|(?:resource|data source) (?:is|was|has been) (?:now )?(?:remov|deprecat|renam)");

    private static final String GOING = "remov|drop|deprecat|renam|replac|moved?\\b|no longer|default";
    private static final String SETTING =
            "key|option|setting|field|section|block|value|param|propert|attribute|argument";

    /** Words that show that a sentence is about a setting, or about something that goes away. */
    private static final Pattern ABOUT_SETTING = Pattern.compile("(?i)\\b(?:" + GOING + "|" + SETTING + ")");

    /** Words that show that a sentence is about a library's code, so that "service" in it is no key. */
    private static final Pattern ABOUT_CODE = Pattern.compile("\\b(?:funcs?|structs?|methods?|package|export)\\b");

    /** In prose these name Kubernetes' own objects, and not the keys "serviceAccount" and so on of a chart's values. */
    private static final Set<String> KUBERNETES_KINDS =
            Set.of("ServiceAccount", "ConfigMap", "StatefulSet", "DaemonSet");

    /** The chart comparison has found the hits of its own entries by their whole paths, so those are left out. */
    static List<Wanted> allOf(ProjectDiff project) {
        Product product = Product.of(project);
        return project.releases().stream()
                .flatMap(release -> release.items().stream())
                .filter(item -> !(item instanceof Entry entry && entry.evidence() == Evidence.CHART))
                .flatMap(item -> subjectsOf(item).stream().map(subject -> of(item, subject, product)))
                .toList();
    }

    /** In "resource/acme_pad: removed in favour of acme_ramp", what goes away is the entry's component. */
    private static List<Subjects.Subject> subjectsOf(Item item) {
        if (!item.subjects().isEmpty()) {
            return StoredImpact.subjects(item);
        }
        if (!(item instanceof Entry entry) || entry.components().isEmpty()) {
            return List.of();
        }
        return entry.components().stream()
                .map(RESOURCE::matcher)
                .filter(resource -> resource.matches()
                        && RESOURCE_GOES.matcher(entry.text()).find())
                .map(resource -> new Subjects.Subject(resource.group(2), List.of()))
                .toList();
    }

    private static Wanted of(Item item, Subjects.Subject subject, Product product) {
        List<String> components = item instanceof Entry entry ? entry.components() : List.of();
        return new Wanted(
                item,
                subject.name(),
                NamePattern.of(subject.name()),
                subject.contexts().stream()
                        .map(context -> NamePattern.of(context).lastLevel())
                        .toList(),
                components.stream()
                        .map(component -> component.toLowerCase(Locale.ROOT))
                        .toList(),
                product);
    }

    /**
     * The spelling in which names are compared, so that "Fuel-Port" in the notes equals "fuel_port" in a file. A slash
     * and "::" separate levels as a dot does.
     */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT)
                .replace('-', '_')
                .replace("::", ".")
                .replace('/', '.');
    }

    boolean isFlag() {
        return subject.startsWith("-");
    }

    /** A name such as "url" is too common to count wherever it stands, so it counts only where it is a key. */
    boolean isOrdinaryWord() {
        return subject.contains(": ") || !NameFinder.isDistinct(subject.replace("::", "."));
    }

    /** Whether the entry calls it a metric, a label or another of these nouns, as in "the le and quantile labels". */
    boolean isCalled(String noun) {
        return Pattern.compile(Pattern.quote(subject) + "\\W?(?:,? (?:and |or )?\\S++){0,2}? " + noun)
                .matcher(item.text())
                .find();
    }

    /** "Plans may be on main or trunk" names no key, though a file may have a key "main". */
    boolean isAboutSetting() {
        boolean isAboutChange =
                ABOUT_SETTING.matcher(item.text()).find() || !item.risks().isEmpty();
        return isAboutChange && !ABOUT_CODE.matcher(item.text()).find();
    }

    /** Whether a key has the value that a subject such as "type: tank" asks for. */
    boolean hasItsValue(String value) {
        int colon = subject.indexOf(": ");
        return colon < 0 || List.of(value.split("[^\\w-]++", -1)).contains(subject.substring(colon + 2));
    }

    /**
     * Letter case is ignored, except in a variable such as LOG_LEVEL, and in a word of the prose such as "OpenCensus",
     * which may be a product's name. Even there, the prose may capitalise a key: "JmxTrans" is "jmxTrans".
     */
    boolean hasCaseOf(String written) {
        if (subject.matches("[A-Z\\d_]++")) {
            return written.contains(subject);
        }
        if (!subject.matches("[A-Z][A-Za-z\\d]++")) {
            return true;
        }
        String markdown = item instanceof Entry entry ? entry.markdown() : ((Note) item).markdown();
        boolean isCode = markdown.contains("`" + subject + "`");
        return written.contains(isCode || KUBERNETES_KINDS.contains(subject) ? subject : subject.substring(1));
    }

    /** Whether a block is one of {@link #resources}. Notes may leave the provider's name off a type. */
    boolean isAboutBlock(String block) {
        String withoutProvider = block.replaceFirst("\\.[a-z\\d]++_", ".");
        return resources().contains(block) || resources().contains(withoutProvider);
    }

    /** The Terraform blocks that the entry is about, as {@code resource.TYPE} or {@code data.TYPE}. */
    List<String> resources() {
        return Stream.concat(components.stream(), contexts.stream())
                .map(RESOURCE::matcher)
                .filter(Matcher::matches)
                .map(resource -> (resource.group(1) == null ? "resource." : "data.") + resource.group(2))
                .toList();
    }
}
