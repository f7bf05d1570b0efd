package dev.relnotes.review.scan;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.impact.NameFinder;
import dev.relnotes.impact.StoredImpact;
import dev.relnotes.impact.Subjects;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One name that an entry or note says is removed or changed, in the form in which it is sought in the user's files.
 *
 * @param segments the parts of its name between dots, each as {@link #key} gives it; "*" stands for any
 * @param contexts the keys that it belongs under, such as "tower" in "the url of outputs.tower"
 * @param components the components that the entry is about, in lower case
 */
record Wanted(Item item, String subject, List<String> segments, List<String> contexts, List<String> components) {
    private static final Pattern RESOURCE =
            Pattern.compile("(data\\.|data[- ]sources?/|d/)?(?:resources?/|r/)?([a-z\\d]++_\\w++)");

    static List<Wanted> allOf(ProjectDiff project) {
        return project.releases().stream()
                .flatMap(release -> release.items().stream())
                .filter(item -> !item.subjects().isEmpty())
                .flatMap(item -> StoredImpact.subjects(item).stream().map(subject -> of(item, subject)))
                .toList();
    }

    private static Wanted of(Item item, Subjects.Subject subject) {
        String name = subject.name()
                .replaceFirst(": .*", "")
                .replaceAll("\\[[^\\]]*+]", "")
                .replaceAll("<\\w++>", "*")
                .replaceFirst("^[-.$]++", "")
                .replaceFirst("^(?:Values|\\*)\\.", "")
                .replaceFirst("[_.]$", "$0*");
        List<String> components = item instanceof Entry entry ? entry.components() : List.of();
        return new Wanted(
                item,
                subject.name(),
                List.of(key(name).split("\\.", -1)),
                subject.contexts().stream()
                        .map(context -> key(context.substring(context.lastIndexOf('.') + 1)))
                        .toList(),
                components.stream()
                        .map(component -> component.toLowerCase(Locale.ROOT))
                        .toList());
    }

    /** The spelling in which names are compared, so that "Fuel-Port" in the notes equals "fuel_port" in a file. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace('-', '_');
    }

    String name() {
        return String.join(".", segments);
    }

    /** The same name without its last segment: "tank" for "tank.*". */
    Wanted parent() {
        return new Wanted(item, subject, segments.subList(0, segments.size() - 1), contexts, components);
    }

    boolean isMetric() {
        return item.text().contains(subject + " metric") || item.text().contains(subject + " label");
    }

    boolean isFlag() {
        return subject.startsWith("-");
    }

    /** Whether a line has the value that a subject such as "type: tank" asks for. */
    boolean hasItsValue(String line) {
        int colon = subject.indexOf(": ");
        return colon < 0 || List.of(line.split("[^\\w-]++", -1)).contains(subject.substring(colon + 2));
    }

    /** A name such as "url" is too common to count wherever it stands, so it counts only where it is a key. */
    boolean isOrdinaryWord() {
        return subject.contains(": ") || !NameFinder.isDistinct(subject);
    }

    /** For a name that ends in a wildcard, such as "rocket_fuel_*", the part before it. Empty for any other name. */
    String prefix() {
        return name().matches("[^*]{4,}\\*") ? name().replace("*", "") : "";
    }

    /** Whether the path ends in this name, as "spec.tank.size" ends in "tank.size" and in "*.size". */
    boolean endsPath(List<String> path) {
        int offset = path.size() - segments.size();
        return offset >= 0
                && IntStream.range(0, segments.size())
                        .allMatch(i ->
                                segments.get(i).equals("*") || segments.get(i).equals(path.get(offset + i)));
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
