package dev.relnotes.review;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Filter;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import dev.relnotes.model.Release;
import dev.relnotes.model.ReleaseNotes;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Row;
import dev.relnotes.model.Warning;
import dev.relnotes.util.ComponentNames;
import dev.relnotes.util.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Applies a {@link Filter}. */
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
    private static final int SUGGESTIONS = 3;

    private final Filter filter;
    private final List<Pattern> components = new ArrayList<>();
    private final List<Pattern> patterns = new ArrayList<>();
    private final Set<String> authors = new HashSet<>();
    private final boolean dropsNotes;
    private final boolean asksForImpact;

    public Filters(Filter filter) {
        this.filter = filter;
        for (String component : filter.components()) {
            components.add(Pattern.compile(
                    Pattern.quote(component.contains("*") ? component : ComponentNames.key(component))
                            .replaceAll("\\*+", "\\\\E.*\\\\Q"),
                    Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
        }
        for (String pattern : filter.patterns()) {
            try {
                patterns.add(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
            } catch (PatternSyntaxException e) {
                throw new RelnotesException(
                        "'" + pattern + "' is not a regular expression: " + e.getDescription()
                                + "; put a backslash before signs such as ( [ * +",
                        e);
            }
        }
        for (String author : filter.authors()) {
            authors.add(author.replace("@", "").replace("[bot]", "").toLowerCase(Locale.ROOT));
        }
        asksForImpact = filter.breaking() || filter.risky() || filter.security() || filter.mentioned();
        dropsNotes = !filter.kinds().isEmpty()
                || !authors.isEmpty()
                || !filter.audiences().isEmpty()
                || !filter.prs().isEmpty()
                || !patterns.isEmpty()
                || !components.isEmpty() && !filter.keepGeneral();
    }

    /** The document without what the filter drops. A release that it leaves empty is left out. */
    public ReleaseNotes apply(ReleaseNotes notes) {
        // The first test spares most runs the linking of a record's equals, which takes 20 ms.
        if (filter == Filter.all() || filter.equals(Filter.all())) {
            return notes;
        }
        List<Release> releases = new ArrayList<>();
        for (Release release : notes.releases()) {
            Release kept = release.withContent(
                    release.entries().stream()
                            .filter(this::keeps)
                            .map(this::marked)
                            .toList(),
                    release.notes().stream()
                            .filter(note -> asksForImpact ? hasImpact(note) : !dropsNotes)
                            .map(note ->
                                    filter.acceptedIds().contains(note.id()) ? note.reviewed(note.hits(), true) : note)
                            .toList());
            if (!kept.isEmpty()) {
                releases.add(kept);
            }
        }
        return new ReleaseNotes(
                releases,
                notes.diffs().stream()
                        .map(diff -> diff.withRows(kept(diff.alreadyHad()), kept(diff.onlyInFrom()))
                                .withGaps(marked(diff.gaps())))
                        .toList());
    }

    /** As {@link #apply}, for one project's diff, which then says what was left out of it. */
    public ReleaseNotes applyAndSay(ReleaseNotes notes) {
        ReleaseNotes kept = apply(notes);
        long hidden = count(notes, item -> true) - count(kept, item -> true);
        if (hidden == 0) {
            return kept;
        }
        long important = count(notes, Item::needsAttention) - count(kept, Item::needsAttention);
        String notice = "filters left out " + hidden
                + (important == 0 ? "" : ", of which " + important + " would need attention");
        return new ReleaseNotes(kept.releases(), List.of(kept.diffs().get(0).withNotices(List.of(notice))));
    }

    private static long count(ReleaseNotes notes, Predicate<Item> test) {
        return notes.releases().stream()
                .flatMap(release -> release.items().stream())
                .filter(test)
                .count();
    }

    private List<Row> kept(List<Row> rows) {
        return rows.stream().filter(row -> keeps(row.entry())).toList();
    }

    private List<Gap> marked(List<Gap> gaps) {
        return gaps.stream()
                .map(gap -> filter.acceptedIds().contains(gap.id()) ? gap.withAccepted(true) : gap)
                .toList();
    }

    private boolean hasImpact(Item item) {
        return (!filter.breaking() || item.breaking())
                && (!filter.risky() || item.risky())
                && (!filter.security() || item.security())
                && (!filter.mentioned() || !item.hits().isEmpty());
    }

    /** An entry with several PRs has been dealt with only when all of them have. */
    private Entry marked(Entry entry) {
        boolean accepted = !entry.prs().isEmpty()
                && entry.prs().stream().allMatch(pr -> filter.accepted().contains(pr.number()));
        return accepted
                        || !filter.acceptedIds().isEmpty()
                                && filter.acceptedIds().contains(entry.id())
                ? entry.toBuilder().accepted(true).build()
                : entry;
    }

    private boolean keeps(Entry entry) {
        return (filter.kinds().isEmpty() || filter.kinds().contains(entry.kind()))
                && !filter.excludedKinds().contains(entry.kind())
                && hasImpact(entry)
                && (filter.keepGeneral() && entry.components().isEmpty()
                        || any(components, pattern -> matchesOne(pattern, entry.components())))
                && any(authors, author -> entry.authors().stream().anyMatch(author::equalsIgnoreCase))
                && any(filter.audiences(), audience -> audience.equalsIgnoreCase(entry.audience()))
                && any(filter.prs(), number -> entry.prs().stream().anyMatch(pr -> pr.number() == number))
                && any(patterns, pattern -> occursIn(entry, pattern))
                && !(filter.noBots()
                        && !entry.authors().isEmpty()
                        && entry.authors().stream().allMatch(Filters::isBot));
    }

    /** An option that was not given asks nothing. */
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

    private static boolean matchesOne(Pattern pattern, Collection<String> names) {
        return names.stream()
                .flatMap(name -> Stream.of(name, ComponentNames.key(name)))
                .anyMatch(pattern.asMatchPredicate());
    }

    private static boolean isBot(String author) {
        String name = author.toLowerCase(Locale.ROOT);
        return BOTS.contains(name) || name.endsWith("-bot") || name.endsWith("-robot");
    }

    /** A misspelt author or audience would filter everything out, and a gate would pass. */
    public List<Warning> unknownValues(List<Release> input) {
        List<Warning> warnings = new ArrayList<>(unknownComponents(input));
        List<Entry> entries = authors.isEmpty() && filter.audiences().isEmpty()
                ? List.of()
                : input.stream().flatMap(release -> release.entries().stream()).toList();
        authors.stream()
                .filter(author -> entries.stream()
                        .flatMap(entry -> entry.authors().stream())
                        .noneMatch(author::equalsIgnoreCase))
                .forEach(author -> warnings.add(Warning.usage("no entry has the author '" + author + "'")));
        filter.audiences().stream()
                .filter(audience -> entries.stream().map(Entry::audience).noneMatch(audience::equalsIgnoreCase))
                .forEach(audience -> warnings.add(Warning.usage("no entry has the audience '" + audience + "'")));
        return warnings;
    }

    /** What is doubtful about the filter's acceptances, given the diff that they are for. */
    public List<Warning> aboutAcceptances(ReleaseNotes diff) {
        return Stream.of(unusedAcceptances(diff), Gatekeeper.acceptedTwice(diff, filter))
                .flatMap(List::stream)
                .toList();
    }

    private List<Warning> unusedAcceptances(ReleaseNotes notes) {
        Set<String> unused = new LinkedHashSet<>(filter.acceptedIds());
        filter.accepted().forEach(number -> unused.add(number.toString()));
        if (!unused.isEmpty()) {
            notes.releases().forEach(release -> release.items().forEach(item -> unused.remove(item.id())));
            notes.rows().forEach(row -> row.entry().prs().forEach(pr -> unused.remove(Integer.toString(pr.number()))));
            notes.diffs().forEach(diff -> diff.gaps().forEach(gap -> unused.remove(gap.id())));
        }
        return unused.isEmpty()
                ? List.of()
                : List.of(Warning.usage("nothing in the range has the accepted " + String.join(", ", unused)));
    }

    /** A misspelt component would filter everything out, and a gate would pass. */
    private List<Warning> unknownComponents(List<Release> input) {
        if (components.isEmpty()) {
            return List.of();
        }
        Set<String> known = new HashSet<>();
        input.forEach(release -> release.entries().forEach(entry -> known.addAll(entry.components())));
        List<Warning> warnings = new ArrayList<>();
        for (int i = 0; i < components.size(); i++) {
            if (!matchesOne(components.get(i), known)) {
                String typed = filter.components().get(i);
                String hint = known.isEmpty()
                        ? "these notes name no components"
                        : "nearest: " + String.join(", ", Spelling.nearest(typed, known, SUGGESTIONS));
                warnings.add(Warning.usage("no entry has the component '" + typed + "'; " + hint));
            }
        }
        return warnings;
    }
}
