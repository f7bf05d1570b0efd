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
 * One name, such as a flag or a key, that the release notes say is removed or changed, in the form in which it is
 * sought in the user's files.
 *
 * @param subject the name as the notes write it
 * @param contexts the parent keys that the name belongs under, such as "tower" in "the url of outputs.tower"
 * @param components the components that the change is about, in lower case
 */
record Wanted(
        Item item, String subject, NamePattern name, List<String> contexts, List<String> components, Product product) {
    private static final Pattern RESOURCE =
            Pattern.compile("(data\\.|data[-_ ]?sources?[/.]|d[/.])?(?:resources?[/.]|r[/.])?([a-z\\d]++_\\w++)");

    private static final Pattern RESOURCE_GOES =
            Pattern.compile("(?i)^(?:remov|deprecat|renam)\\w++(?: in favo| to |\\W*+$)"
                    + "|(?:resource|data source) (?:is|was|has been) (?:now )?(?:remov|deprecat|renam)");

    private static final String WORD_BREAK = "(?:[a-z][A-Z]|[_-])";

    /** Matches a path with three word breaks inside its levels, of which one is in the last: "tug.maxFuelLineWidth". */
    private static final Pattern LONG_NAME =
            Pattern.compile("(?=(?>.*?" + WORD_BREAK + "){3}).*\\.[^.]*" + WORD_BREAK + "[^.]*+");

    private static final String GOING = "remov|drop|deprecat|renam|replac|moved?\\b|no longer|default";
    private static final String SETTING =
            "key|option|setting|field|section|block|value|param|propert|attribute|argument";

    /** Words that show that a sentence is about a setting, or about something that goes away. */
    private static final Pattern ABOUT_SETTING = Pattern.compile("(?i)\\b(?:" + GOING + "|" + SETTING + ")");

    /**
     * Matches words such as "struct" and "method", which show that a release note is about a library's code. A word
     * such as "service" in that note is then not sought as a configuration key.
     */
    private static final Pattern ABOUT_CODE = Pattern.compile("\\b(?:funcs?|structs?|methods?|package|export)\\b");

    /**
     * In release notes, words such as "ServiceAccount" name kinds of Kubernetes objects, and so are not matched with
     * keys such as "serviceAccount" in a Helm chart's values.
     */
    private static final Set<String> KUBERNETES_KINDS =
            Set.of("ServiceAccount", "ConfigMap", "StatefulSet", "DaemonSet");

    /**
     * Lists the names from an upgrade's notes to seek in the user's files. Findings from comparing two Helm charts are
     * left out, because their lines in the user's files are known already.
     */
    static List<Wanted> allOf(ProjectDiff project) {
        Product product = Product.of(project);
        return project.releases().stream()
                .flatMap(release -> release.items().stream())
                .filter(item -> !(item instanceof Entry entry && entry.evidence() == Evidence.CHART))
                .flatMap(item -> subjectsOf(item).stream().map(subject -> of(item, subject, product)))
                .toList();
    }

    /**
     * Returns the names that a change removes or alters. That may be the change's component, such as acme_pad in
     * "resource/acme_pad: removed in favour of acme_ramp".
     */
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

    /**
     * Whether a name from the release notes is an ordinary word such as "url". Such a word is too common to match
     * anywhere in the user's files, so it is matched only in particular places, such as a key.
     */
    boolean isOrdinaryWord() {
        return subject.contains(": ") || !NameFinder.isDistinct(subject.replace("::", "."));
    }

    /**
     * Whether the release note describes this name with the given noun. For example, "the le and quantile labels" calls
     * both "le" and "quantile" a "label".
     */
    boolean isCalled(String noun) {
        return Pattern.compile(Pattern.quote(subject) + "\\W?(?:,? (?:and |or )?\\S++){0,2}? " + noun)
                .matcher(item.text())
                .find();
    }

    /**
     * Whether a release note is about a setting, so that its ordinary words may name keys. "Plans may be on main or
     * trunk" is not, and so must not match a key "main" in the user's file.
     */
    boolean isAboutSetting() {
        boolean isAboutChange =
                ABOUT_SETTING.matcher(item.text()).find() || !item.risks().isEmpty();
        return isAboutChange && !ABOUT_CODE.matcher(item.text()).find();
    }

    /**
     * Whether the release note shortens the path of a key in the user's file by one level, as "tug.maxFuelLineWidth"
     * does for "tug.pump.maxFuelLineWidth". The name must be long, because a short one such as "tug.podLabels"
     * recurs at many depths. If the note also writes the full path, that is the key's new place and does not match.
     */
    boolean shortens(String path) {
        List<String> levels = List.of(path.split("\\.", -1));
        int last = levels.size() - 1;
        if (last < 2 || !name.hasLevels() || !LONG_NAME.matcher(subject).matches()) {
            return false;
        }
        String shortened = String.join(".", levels.subList(0, last - 1)) + "." + levels.get(last);
        String leftOut = levels.get(last - 1) + "." + levels.get(last);
        return name.ends(shortened) && !key(item.text()).contains(leftOut);
    }

    /**
     * If the release notes name a key together with a value, as in "type: tank", checks that the user's key has that
     * value. It is true if the notes name no value.
     */
    boolean hasItsValue(String value) {
        int colon = subject.indexOf(": ");
        return colon < 0 || List.of(value.split("[^\\w-]++", -1)).contains(subject.substring(colon + 2));
    }

    /**
     * Whether a word in the user's file has a letter case that fits the name in the release notes. Case is ignored,
     * except for a variable such as LOG_LEVEL, and for a word such as "OpenCensus" that may be a product's name. Even
     * then the first letter may differ, so "JmxTrans" matches "jmxTrans".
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

    /**
     * Whether a Terraform block has one of the resource types that the release note is about. The notes may leave out
     * the provider's prefix, and write "pad" for "acme_pad".
     */
    boolean isAboutBlock(String block) {
        String withoutProvider = block.replaceFirst("\\.[a-z\\d]++_", ".");
        return resources().contains(block) || resources().contains(withoutProvider);
    }

    /** The Terraform blocks that the release note is about, each as {@code resource.TYPE} or {@code data.TYPE}. */
    List<String> resources() {
        return Stream.concat(components.stream(), contexts.stream())
                .map(RESOURCE::matcher)
                .filter(Matcher::matches)
                .map(resource -> (resource.group(1) == null ? "resource." : "data.") + resource.group(2))
                .toList();
    }
}
