package dev.relnotes.load;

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

    /** The function {@code product} picks the releases that are compared from all that the shelf holds. */
    static Upgrade upgrade(Shelf shelf, UnaryOperator<List<Release>> product, String from, @Nullable String to) {
        // Two releases with one version are merged by their entries, before the range is worked out.
        Set<Version> repeated = repeatedVersions(shelf.standIns());
        read(shelf, version -> version == null || repeated.contains(version));
        UpgradeRange range =
                Upgrade.between(product.apply(shelf.standIns()), from, to).range();

        Set<Version> passed = new HashSet<>(range.ahead());
        passed.addAll(range.branch());
        passed.add(range.from());
        read(shelf, passed::contains);
        if (!range.branch().isEmpty()) {
            // Fixes on the old version's branch may be lost, and any later release may be the first to have them all.
            Version branchStart = range.branch().get(range.branch().size() - 1);
            read(shelf, version -> version != null && version.compareTo(branchStart) > 0);
        }
        Set<String> pullRequests = shelf.alreadyRead().stream()
                .filter(release -> passed.contains(Version.parse(release.version())))
                .flatMap(Reach::pullRequestsIn)
                .collect(Collectors.toSet());
        if (!pullRequests.isEmpty()) {
            read(shelf, repeating(shelf, range, pullRequests)::contains);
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

    private static Stream<String> pullRequestsIn(Release release) {
        return release.entries().stream().flatMap(entry -> entry.prs().stream()).map(pr -> String.valueOf(pr.number()));
    }

    /** The older releases that may list one of these pull requests already, and those that may revert it later. */
    private static Set<Version> repeating(Shelf shelf, UpgradeRange range, Set<String> numbers) {
        Stream<Release> listing =
                shelf.alreadyRead().stream().filter(read -> pullRequestsIn(read).anyMatch(numbers::contains));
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
