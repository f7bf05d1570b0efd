package dev.relnotes.review.scan;

import dev.relnotes.impact.NameFinder;
import dev.relnotes.impact.Subjects;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One subject of one item, as it is sought in the user's files.
 *
 * @param segments the parts of its name between dots, each as {@link #key} gives it; "*" stands for any
 * @param contexts what it must stand inside, where its name alone says too little
 * @param components the entry's, in lower case
 */
record Wanted(Item item, String subject, List<String> segments, List<String> contexts, List<String> components) {
    private static final Pattern RESOURCE =
            Pattern.compile("(data\\.|data[- ]sources?/|d/)?(?:resources?/|r/)?([a-z\\d]++_\\w++)");

    static Wanted of(Item item, Subjects.Subject subject) {
        String name = subject.name()
                .replaceFirst(": .*", "")
                .replaceAll("\\[[^\\]]*+]", "")
                .replaceAll("<\\w++>", "*")
                .replaceFirst("^[-.$]++", "")
                .replaceFirst("^(?:Values|\\*)\\.", "");
        List<String> components = item instanceof Entry entry ? entry.components() : List.of();
        return new Wanted(
                item,
                subject.name(),
                List.of(key(name.endsWith("_") || name.endsWith(".") ? name + "*" : name)
                        .split("\\.", -1)),
                subject.contexts().stream()
                        .map(context -> key(context.substring(context.lastIndexOf('.') + 1)))
                        .toList(),
                components.stream()
                        .map(component -> component.toLowerCase(Locale.ROOT))
                        .toList());
    }

    /** Flags write "-" where files write "_", and prose capitalises a key. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace('-', '_');
    }

    String name() {
        return String.join(".", segments);
    }

    String lastSegment() {
        return segments.get(segments.size() - 1);
    }

    boolean isFlag() {
        return subject.startsWith("-");
    }

    /** Whether a line has the value that a subject such as "type: tank" asks for. */
    boolean hasItsValue(String line) {
        int colon = subject.indexOf(": ");
        return colon < 0 || List.of(line.split("[^\\w-]++", -1)).contains(subject.substring(colon + 2));
    }

    /** An ordinary word counts only as a key. */
    boolean isOrdinaryWord() {
        return subject.contains(": ") || !NameFinder.isDistinct(subject);
    }

    /** What a wildcard at its end leaves, or null. */
    @Nullable
    String prefix() {
        String name = name();
        return name.endsWith("*") && name.indexOf('*') == name.length() - 1 && name.length() > 4
                ? name.substring(0, name.length() - 1)
                : null;
    }

    /** Whether a key with this path is the subject. */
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
