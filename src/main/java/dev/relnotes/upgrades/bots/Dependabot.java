package dev.relnotes.upgrades.bots;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the updates in a Dependabot pull request: from sentences such as "Bumps rocket from 1.0 to 2.0", and from the
 * table that lists the packages of a grouped update.
 */
final class Dependabot {
    private static final String LINKED = "\\[(?<linked>[^\\[\\]]{1,300}+)]\\([^()\\s]*+\\)";
    private static final String NAME = "(?:" + LINKED + "|`?(?<plain>[^\\s`]{1,300}+)`?)";
    private static final String MARKED_NAME = "(?:" + LINKED + "|`(?<plain>[^\\s`]{1,300}+)`)";
    private static final String TO = "(?<to>\\S{1,200}?)\\.?(?= |$)";
    private static final String VERSIONS = " from (?<from>\\S{1,200}+) to " + TO;
    private static final String NO_FROM = "(?<from>)";

    private static final Pattern MEMBER = Pattern.compile("\\bUpdate[sd] " + NAME + VERSIONS);
    private static final Pattern SINGLE = Pattern.compile("\\bBumps " + NAME + VERSIONS);
    private static final Pattern ROW =
            Pattern.compile("\\| " + NAME + " \\| (?<from>`[^`|]{0,200}+`|) ?\\| (?<to>`[^`|]{1,200}+`)");
    private static final Pattern ONLY_TO =
            Pattern.compile("\\b(?:Update[sd]|Bumps) " + MARKED_NAME + NO_FROM + " to (?=`?v?\\d)" + TO);
    private static final Pattern PINNED = Pattern.compile("\\bPinned " + NAME + NO_FROM + " at (?=\\d)" + TO);
    private static final Pattern REMOVED = Pattern.compile("\\bRemove[sd] " + MARKED_NAME);
    private static final Pattern TITLE = Pattern.compile("\\b(?:[Bb]ump|[Uu]pdate) " + NAME
            + "(?: requirement)? from (?<from>.{1,200}?) to (?<to>.{1,200}?)(?: in /.*| in the .*| \\(#\\d++\\))?$");

    private static final Pattern STATED_COUNT =
            Pattern.compile("\\bgroup (?:across \\d++ director\\w++ )?with (\\d{1,6}+) updates?\\b");

    /**
     * Matches the sentence in which Dependabot lists several packages that it updates together, such as "Bumps the all
     * group with 2 updates: fins and legs."
     */
    private static final Pattern LISTING = Pattern.compile(
            "\\bBumps (?:the \\S++ group with \\d++ updates?(?: in the \\S++ directory)?: )?(.{1,5000}?)\\.(?= |$)");

    private static final Pattern ONE_NAME = Pattern.compile(NAME);

    private final String text;
    private final String joined;
    private final Map<String, String> addresses = new HashMap<>();

    Dependabot(String text) {
        this.text = text;
        this.joined = text.replaceAll("\\s++", " ");
        for (Matcher link = Written.LINK.matcher(joined); link.find(); ) {
            if (Written.repository(link.group(2)) != null) {
                addresses.putIfAbsent(link.group(1), link.group(2));
            }
        }
    }

    List<Described> updates() {
        List<Described> updates = all(MEMBER, joined);
        // Dependabot cuts a long description short, and then only the table at its top lists every updated package.
        addUnlisted(all(ROW, joined), updates);
        // If Dependabot writes "Bumps rocket.version from 1 to 2" above packages with those same versions, then
        // rocket.version is a Maven property and not a package.
        Set<String> ranges = updates.stream()
                .map(member -> member.from() + " " + member.to())
                .collect(Collectors.toSet());
        all(SINGLE, joined).stream()
                .filter(single -> !ranges.contains(single.from() + " " + single.to()))
                .forEach(updates::add);
        if (updates.isEmpty()) {
            updates.addAll(all(TITLE, Written.firstParagraph(text.strip())));
        }
        addUnlisted(all(ONLY_TO, joined), updates);
        addUnlisted(all(PINNED, joined), updates);
        addUnlisted(onlyListed(), updates);
        return updates;
    }

    /**
     * Says why the given updates may not be all, or returns null. Dependabot's first sentence usually counts or lists
     * them. A description for NuGet has no such sentence, so if it was cut short, nothing tells what came after.
     */
    @Nullable
    String shortfallOf(List<Described> updates, boolean cutShort) {
        int stated = STATED_COUNT
                .matcher(joined)
                .results()
                .mapToInt(count -> Integer.parseInt(count.group(1)))
                .max()
                .orElse(0);
        long named = updates.stream().map(Described::update).distinct().count();
        long unnamed = stated - named - removed().size();
        if (unnamed > 0) {
            return "it names " + unnamed
                    + " fewer than the number of updates that it states; it may have been cut short";
        }
        boolean hasOverview = stated > 0 || joined.contains("Bumps ") || joined.contains("Updates the requirements");
        return cutShort && !hasOverview ? "it was cut short, and does not say how many updates there are" : null;
    }

    private static void addUnlisted(List<Described> more, List<Described> updates) {
        Set<String> listed = updates.stream().map(each -> each.update().name()).collect(Collectors.toSet());
        more.stream().filter(each -> !listed.contains(each.update().name())).forEach(updates::add);
    }

    /**
     * Returns the packages that Dependabot names without versions, in a sentence such as "Bumps the all group with 2
     * updates: fins and legs."
     */
    private List<Described> onlyListed() {
        List<Described> listed = new ArrayList<>();
        Set<String> removed = removed();
        for (Matcher sentence = LISTING.matcher(joined); sentence.find(); ) {
            List<Matcher> names = Stream.of(sentence.group(1).split(",? and |, ", -1))
                    .map(ONE_NAME::matcher)
                    .toList();
            boolean isList = names.size() > 1 || sentence.group().startsWith("Bumps the ");
            if (isList && names.stream().allMatch(Matcher::matches)) {
                names.stream()
                        .map(Dependabot::name)
                        .filter(name -> !removed.contains(name))
                        .forEach(name -> listed.add(Described.of(name, null, null, addresses.getOrDefault(name, ""))));
            }
        }
        return listed;
    }

    private Set<String> removed() {
        Set<String> names = new HashSet<>();
        for (Matcher found = REMOVED.matcher(joined); found.find(); ) {
            names.add(name(found));
        }
        return names;
    }

    private List<Described> all(Pattern pattern, String within) {
        List<Described> updates = new ArrayList<>();
        for (Matcher found = pattern.matcher(within); found.find(); ) {
            updates.add(Described.of(
                    name(found), found.group("from"), found.group("to"), addresses.getOrDefault(name(found), "")));
        }
        return updates;
    }

    private static String name(Matcher found) {
        return Objects.requireNonNullElse(found.group("linked"), found.group("plain"));
    }
}
