package dev.relnotes.load;

import dev.relnotes.diff.KnownAdvisories;
import dev.relnotes.diff.Reverts;
import dev.relnotes.diff.Upgrade;
import dev.relnotes.diff.UpgradeRange;
import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses the releases whose entries a diff depends on, and no others: a diff of two versions in a 10 MB changelog
 * parses only a few. {@link Upgrade} sees no entries in the rest, so a new rule there that looks at further releases
 * must ask for them here. {@code LazyReadingTest} compares the result with that of parsing everything.
 */
final class Reach {
    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d*+");

    private Reach() {}

    /**
     * Works out what an upgrade changes, parsing only the releases that are needed. If the notes cover several
     * products, the function {@code product} picks the releases of the one that is upgraded.
     */
    static Upgrade upgrade(Shelf shelf, UnaryOperator<List<Release>> product, String from, @Nullable String to) {
        // Releases that share a version are parsed first, because their entries are merged before it is decided which
        // releases the upgrade includes.
        Set<Version> repeated = repeatedVersions(shelf.standIns());
        read(shelf, version -> version == null || repeated.contains(version));
        UpgradeRange range =
                Upgrade.between(product.apply(shelf.standIns()), from, to).range();

        Set<Version> passed = new HashSet<>(range.ahead());
        passed.addAll(range.branch());

        read(shelf, passed::contains);
        if (!range.branch().isEmpty()) {
            // A fix on the old version's patch branch may be missing from the new version. All later releases are
            // parsed, to find the first one that has every such fix.
            Version branchStart = range.branch().get(range.branch().size() - 1);
            read(shelf, version -> version != null && version.compareTo(branchStart) > 0);
        }
        Set<String> numbers = shelf.alreadyRead().stream()
                .filter(release -> passed.contains(Version.parse(release.version())))
                .flatMap(Reach::numbersIn)
                .collect(Collectors.toSet());
        if (!numbers.isEmpty()) {
            read(shelf, repeating(shelf, range, numbers)::contains);
        }
        return Upgrade.between(product.apply(shelf.standIns()), from, to);
    }

    private static void read(Shelf shelf, Predicate<@Nullable Version> wanted) {
        shelf.read(shelf.standIns().stream()
                .filter(release -> wanted.test(Version.parse(release.version())))
                .toList());
    }

    private static Set<Version> repeatedVersions(List<Release> releases) {
        Set<Version> seen = new HashSet<>();
        return versionsOf(releases.stream())
                .filter(version -> !seen.add(version))
                .collect(Collectors.toSet());
    }

    static Stream<Version> versionsOf(Stream<Release> releases) {
        return releases.flatMap(release -> Stream.ofNullable(Version.parse(release.version())));
    }

    /**
     * Returns the numbers that identify a release's changes, so that the same changes can be found in older releases:
     * pull request numbers, and the last part of an advisory's id, such as 10001 of CVE-2026-10001.
     */
    private static Stream<String> numbersIn(Release release) {
        Stream<String> pulls = release.entries().stream()
                .flatMap(entry -> entry.prs().stream())
                .map(pr -> String.valueOf(pr.number()));
        return Stream.concat(
                pulls, KnownAdvisories.namedIn(List.of(release)).stream().map(Reach::lastNumberOf));
    }

    private static String lastNumberOf(String advisory) {
        return NUMBER.matcher(advisory).results().map(MatchResult::group).reduce("", (earlier, later) -> later);
    }

    /**
     * Finds the older releases that must be parsed to tell whether the user already has a change: those that may
     * mention one of the given pull request or advisory numbers, and later ones that may revert that change.
     */
    private static Set<Version> repeating(Shelf shelf, UpgradeRange range, Set<String> numbers) {
        Stream<Release> listing =
                shelf.alreadyRead().stream().filter(read -> numbersIn(read).anyMatch(numbers::contains));
        Set<Version> known = versionsOf(listing).collect(Collectors.toSet());
        List<Version> oldestFirst = new ArrayList<>(range.shared());
        Collections.reverse(oldestFirst);
        Set<Version> wanted = new HashSet<>();
        boolean listedEarlier = false;
        for (Version version : oldestFirst) {
            Release release = range.history().get(version);
            if (release == null) {
                continue;
            }
            boolean mayList = shelf.unreadText(release)
                    .flatMap(text -> NUMBER.matcher(text).results())
                    .anyMatch(number -> numbers.contains(number.group()));
            if (mayList || (listedEarlier && shelf.unreadText(release).anyMatch(Reverts::mayBeIn))) {
                wanted.add(version);
            }
            listedEarlier |= mayList || known.contains(version);
        }
        return wanted;
    }
}
