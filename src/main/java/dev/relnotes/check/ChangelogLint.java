package dev.relnotes.check;

import dev.relnotes.diff.Products;
import dev.relnotes.diff.SameText;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.util.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Finds mistakes that show only across a whole changelog: repeated versions or entries, and misspelt components. */
public final class ChangelogLint {
    /**
     * A component's name with fewer letters than this is never reported as a misspelling of another, since short names
     * such as "api" and "app" differ by one letter too.
     */
    private static final int MIN_LENGTH_FOR_ONE = 5;

    private static final int MIN_LENGTH_FOR_TWO = 8;
    private static final int MAX_COMMON_NAMES = 200;

    /**
     * Matches digits and prefixes that make two similar component names different on purpose, and not by a typo:
     * "go/v2" and "go/v3", or "scheduler" and "descheduler".
     */
    private static final Pattern VARIANT = Pattern.compile("\\d|\\b(?:de|un|re)(?=\\w{4})");

    /**
     * A component and how many entries name it. Its {@code stem} is its name without digits and without prefixes such
     * as "de" or "re".
     */
    private record Component(String name, String lower, String stem, int count) {
        static Component of(String name, int count) {
            String lower = name.toLowerCase(Locale.ROOT);
            return new Component(name, lower, VARIANT.matcher(lower).replaceAll(""), count);
        }

        boolean mayBeTypoFor(Component other) {
            int length = Math.max(name.length(), other.name.length());
            if (length < MIN_LENGTH_FOR_ONE) {
                return false;
            }
            int allowed = length >= MIN_LENGTH_FOR_TWO ? 2 : 1;
            return other.count > count && !stem.equals(other.stem) && Spelling.within(lower, other.lower, allowed);
        }
    }

    private ChangelogLint() {}

    /**
     * Returns warnings about repeated versions, repeated entries and misspelt components in a changelog's releases.
     * {@code lineOf} gives the line at which a release starts.
     */
    public static List<Warning> in(List<Release> releases, ToIntFunction<Release> lineOf) {
        List<Warning> slips = new ArrayList<>();
        Map<List<Object>, Release> versions = new HashMap<>();
        for (Release release : releases) {
            Version version = Version.parse(release.version());
            String product = release.project() + " " + Products.ofTag(release.tag());
            Release first = version == null ? null : versions.putIfAbsent(List.of(product, version), release);
            if (first != null) {
                slips.add(new Warning(
                        release.source(),
                        lineOf.applyAsInt(release),
                        Warning.Rule.DUPLICATE_VERSION,
                        release.version() + " is also at " + first.source() + ":" + lineOf.applyAsInt(first)));
            }
            repeatedEntries(release, slips);
        }
        misspeltComponents(releases, slips);
        return slips;
    }

    private static void repeatedEntries(Release release, List<Warning> slips) {
        Map<String, Entry> seen = new HashMap<>();
        for (Entry entry : release.entries()) {
            // Sections of highlights and of breaking changes repeat other entries on purpose, so two entries are
            // duplicates only if they agree in being notable and in being breaking.
            String key = entry.notable() + " " + entry.breaking() + entry.kind() + SameText.componentsOf(entry)
                    + SameText.numbersOf(entry) + entry.commits() + SameText.key(entry.text()) + entry.details();
            Entry first = seen.putIfAbsent(key, entry);
            if (first != null) {
                slips.add(new Warning(
                        release.source(),
                        entry.line(),
                        Warning.Rule.DUPLICATE_ENTRY,
                        "the same entry as on line " + first.line()));
            }
        }
    }

    private static void misspeltComponents(List<Release> releases, List<Warning> slips) {
        Map<String, Integer> counts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        releases.forEach(release -> release.entries()
                .forEach(entry -> entry.components().forEach(name -> counts.merge(name, 1, Integer::sum))));
        List<Component> all = counts.entrySet().stream()
                .map(name -> Component.of(name.getKey(), name.getValue()))
                .toList();
        List<Component> common = all.stream()
                .filter(component -> component.count > 1)
                .sorted(Comparator.comparingInt(component -> -component.count))
                .limit(MAX_COMMON_NAMES)
                .toList();
        Map<String, String> meant = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        all.forEach(component -> common.stream()
                .filter(component::mayBeTypoFor)
                .min(Comparator.comparing(other -> !Spelling.within(component.lower, other.lower, 1)))
                .ifPresent(other -> meant.put(component.name, other.name)));
        for (Release release : releases) {
            for (Entry entry : release.entries()) {
                for (String name : entry.components()) {
                    if (meant.containsKey(name)) {
                        slips.add(new Warning(
                                release.source(),
                                entry.line(),
                                Warning.Rule.COMPONENT_TYPO,
                                "the component '" + name + "' may be a typo for '" + meant.get(name) + "'"));
                    }
                }
            }
        }
    }
}
