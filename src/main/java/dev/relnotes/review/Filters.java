package dev.relnotes.review;

import dev.relnotes.diff.ProjectDiff;
import dev.relnotes.model.Diff;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Row;
import dev.relnotes.util.ComponentNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Drops the entries and notes that a {@link Filter} does not keep, and marks those that it accepts. */
public final class Filters {
    private static final Set<String> BOTS = Set.of(
            "dependabot",
            "dependabot-preview",
            "renovate",
            "renovatebot",
            "github-actions",
            "mergify",
            "pre-commit-ci",
            "allcontributors",
            "imgbot");
    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;

    private final Filter filter;
    private final List<Pattern> components = new ArrayList<>();
    private final List<Pattern> patterns = new ArrayList<>();
    private final Set<String> authors = new HashSet<>();
    private final boolean dropsNotes;
    private final boolean asksForImpact;

    public Filters(Filter filter) {
        this.filter = filter;
        filter.components().forEach(component -> components.add(componentPattern(component)));
        filter.patterns().forEach(pattern -> patterns.add(Pattern.compile(pattern, ANY_CASE)));
        filter.authors().forEach(author -> authors.add(handle(author)));
        asksForImpact = filter.breaking() || filter.risky() || filter.security() || filter.mentioned();
        dropsNotes = !filter.kinds().isEmpty()
                || !authors.isEmpty()
                || !filter.audiences().isEmpty()
                || !filter.prs().isEmpty()
                || !patterns.isEmpty()
                || (!components.isEmpty() && !filter.keepGeneral());
    }

    /** The pattern for a value of {@code --component}, in which {@code *} stands for any text. */
    static Pattern componentPattern(String component) {
        String name = component.contains("*") ? component : ComponentNames.key(component);
        return Pattern.compile(Pattern.quote(name).replaceAll("\\*+", "\\\\E.*\\\\Q"), ANY_CASE);
    }

    /**
     * Returns the release notes without the changes that the filter drops, and with those that the user accepted
     * marked. A release that the filter empties is left out.
     */
    public ReleaseNotes apply(ReleaseNotes notes) {
        if (asksNothing()) {
            return notes;
        }
        return new ReleaseNotes(
                notes.releases().stream()
                        .map(this::kept)
                        .filter(release -> !release.isEmpty())
                        .toList(),
                notes.diffs().stream().map(this::kept).toList());
    }

    /** Filters one project's upgrade, and adds a notice to it that says how many items were left out. */
    public ProjectDiff applyAndSay(ProjectDiff upgrade) {
        ReleaseNotes filtered = apply(upgrade.document());
        ProjectDiff kept = new ProjectDiff(filtered.releases(), kept(upgrade.diff()));
        long hidden = count(upgrade, item -> true) - count(kept, item -> true);
        if (hidden == 0) {
            return kept;
        }
        long important = count(upgrade, Item::needsAttention) - count(kept, Item::needsAttention);
        String ofWhich = important == 0 ? "" : ", of which " + important + " would need attention";
        return kept.withNotices(List.of("filters left out " + hidden + ofWhich));
    }

    private Release kept(Release release) {
        return release.withContent(
                release.entries().stream().filter(this::keeps).map(this::marked).toList(),
                release.notes().stream().filter(this::keeps).map(this::marked).toList());
    }

    private Diff kept(Diff diff) {
        return diff.withRows(kept(diff.alreadyHad()), kept(diff.onlyInFrom()))
                .accepting(gap -> filter.acceptedIds().contains(gap.id()));
    }

    private static long count(ProjectDiff upgrade, Predicate<Item> test) {
        return upgrade.items().filter(test).count();
    }

    private List<Row> kept(List<Row> rows) {
        return rows.stream().filter(row -> keeps(row.entry())).toList();
    }

    private boolean hasImpact(Item item) {
        return (!filter.breaking() || item.breaking())
                && (!filter.risky() || item.risky())
                && (!filter.security() || item.security())
                && (!filter.mentioned() || !item.hits().isEmpty());
    }

    /** Marks an entry as accepted if its id was accepted, or every one of its pull requests. */
    private Entry marked(Entry entry) {
        boolean byNumber = !entry.prs().isEmpty()
                && entry.prs().stream().allMatch(pr -> filter.accepted().contains(pr.number()));
        return byNumber || isAcceptedById(entry)
                ? entry.toBuilder().accepted(true).build()
                : entry;
    }

    private Note marked(Note note) {
        return isAcceptedById(note) ? note.reviewed(note.hits(), true) : note;
    }

    /**
     * Whether the filter is {@link Filter#all}. Calling a record's own {@code equals} for the first time takes Java 30
     * ms, which is 3% or more of a short run, so a plain parse calls none.
     */
    private boolean asksNothing() {
        boolean hasSwitch =
                filter.breaking() || filter.risky() || filter.security() || filter.mentioned() || filter.noBots();
        return !hasSwitch
                && Stream.of(
                                filter.kinds(),
                                filter.excludedKinds(),
                                filter.components(),
                                filter.authors(),
                                filter.audiences(),
                                filter.prs(),
                                filter.patterns(),
                                filter.accepted(),
                                filter.acceptedIds())
                        .allMatch(List::isEmpty)
                && filter.keepGeneral() == Filter.all().keepGeneral();
    }

    private boolean isAcceptedById(Item item) {
        return filter.acceptedIds().stream().anyMatch(id -> id.equals(item.id()));
    }

    private boolean keeps(Note note) {
        return asksForImpact ? hasImpact(note) : !dropsNotes;
    }

    private boolean keeps(Entry entry) {
        boolean isGeneral = filter.keepGeneral() && entry.components().isEmpty();
        boolean isDroppedBot = filter.noBots() && isByBotsAlone(entry);
        return any(filter.kinds(), kind -> kind == entry.kind())
                && !filter.excludedKinds().contains(entry.kind())
                && hasImpact(entry)
                && (isGeneral || any(components, pattern -> matchesOne(pattern, entry.components())))
                && any(authors, author -> entry.authors().stream().anyMatch(author::equalsIgnoreCase))
                && any(filter.audiences(), audience -> audience.equalsIgnoreCase(entry.audience()))
                && any(filter.prs(), number -> entry.prs().stream().anyMatch(pr -> pr.number() == number))
                && any(patterns, pattern -> occursIn(entry, pattern))
                && !isDroppedBot;
    }

    private static boolean isByBotsAlone(Entry entry) {
        return !entry.authors().isEmpty() && entry.authors().stream().allMatch(Filters::isBot);
    }

    /**
     * Whether any value that the user gave for a filter option passes the test. If the option was not given, the result
     * is true.
     */
    private static <T> boolean any(Collection<T> wanted, Predicate<T> test) {
        return wanted.isEmpty() || wanted.stream().anyMatch(test);
    }

    private static boolean occursIn(Entry entry, Pattern pattern) {
        try {
            return pattern.matcher(entry.text()).find()
                    || entry.details().stream().anyMatch(pattern.asPredicate());
        } catch (StackOverflowError e) {
            throw new RelnotesException(
                    "the pattern '" + pattern + "' is too deep for a long entry; write [ab]* rather than (a|b)*", e);
        }
    }

    static boolean matchesOne(Pattern pattern, Collection<String> names) {
        return names.stream()
                .flatMap(name -> Stream.of(name, ComponentNames.key(name)))
                .anyMatch(pattern.asMatchPredicate());
    }

    private static boolean isBot(String author) {
        String name = author.toLowerCase(Locale.ROOT);
        return BOTS.contains(name) || name.endsWith("-bot") || name.endsWith("-robot");
    }

    /** Normalises an author's name for comparison, so that "@Renovate[bot]" gives "renovate". */
    static String handle(String author) {
        return author.replace("@", "").replace("[bot]", "").toLowerCase(Locale.ROOT);
    }
}
