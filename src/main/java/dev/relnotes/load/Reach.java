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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the releases whose entries an upgrade's diff depends on, and no others. To {@link Upgrade} an unread release is
 * empty, so whatever it comes to look at must be asked for here.
 */
public final class Reach {
    private static final int MAX_DIGITS = 10;

    /** Releases that are empty until they are read. */
    public interface Shelf {
        /** All of them, as far as they are read. */
        List<Release> releases();

        void read(Predicate<Release> wanted);

        /** What a release's entries will be made from; nothing if it is read. */
        Stream<String> unreadText(Release release);
    }

    private Reach() {}

    /** @param product picks the releases that are compared */
    public static Upgrade upgrade(Shelf shelf, UnaryOperator<List<Release>> product, String from, @Nullable String to) {
        Set<Version> repeated = repeatedVersions(shelf.releases());
        read(shelf, version -> version == null || repeated.contains(version));
        UpgradeRange range =
                Upgrade.between(product.apply(shelf.releases()), from, to).range();

        Set<Version> passed = new HashSet<>(range.ahead());
        passed.addAll(range.branch());
        passed.add(range.from());
        // Where the user's own branch may be lost, any later release may be the one that has it all.
        Version floor = range.branch().isEmpty()
                ? null
                : range.branch().get(range.branch().size() - 1);
        read(
                shelf,
                version ->
                        passed.contains(version) || floor != null && version != null && version.compareTo(floor) > 0);

        Set<Version> repeating = repeating(shelf, range, numbersIn(shelf.releases(), passed));
        read(shelf, repeating::contains);
        return Upgrade.between(product.apply(shelf.releases()), from, to);
    }

    private static void read(Shelf shelf, Predicate<@Nullable Version> wanted) {
        shelf.read(release -> wanted.test(Version.parse(release.version())));
    }

    /** {@link History} merges these by their entries. */
    private static Set<Version> repeatedVersions(List<Release> releases) {
        Set<Version> seen = new HashSet<>();
        Set<Version> repeated = new HashSet<>();
        for (Release release : releases) {
            Version version = Version.parse(release.version());
            if (version != null && !seen.add(version)) {
                repeated.add(version);
            }
        }
        return repeated;
    }

    private static Set<Long> numbersIn(List<Release> releases, Set<Version> versions) {
        return releases.stream()
                .filter(release -> !release.entries().isEmpty() && versions.contains(Version.parse(release.version())))
                .flatMap(Reach::numbersIn)
                .collect(Collectors.toSet());
    }

    private static Stream<Long> numbersIn(Release release) {
        return release.entries().stream().flatMap(entry -> entry.prs().stream()).map(pr -> (long) pr.number());
    }

    /** The older releases that may have one of these PRs already, and those that may have reverted it since. */
    private static Set<Version> repeating(Shelf shelf, UpgradeRange range, Set<Long> numbers) {
        Set<Version> wanted = new HashSet<>();
        List<Version> oldestFirst = new ArrayList<>(numbers.isEmpty() ? List.of() : range.shared());
        Collections.reverse(oldestFirst);
        Set<Version> known = shelf.releases().stream()
                .filter(release -> numbersIn(release).anyMatch(numbers::contains))
                .flatMap(release -> Stream.ofNullable(Version.parse(release.version())))
                .collect(Collectors.toSet());
        boolean mayRepeat = false;
        for (Version version : oldestFirst) {
            Release release = range.history().get(version);
            if (release == null) {
                continue;
            }
            boolean names = shelf.unreadText(release).anyMatch(text -> hasNumber(text, numbers));
            if (names || mayRepeat && shelf.unreadText(release).anyMatch(Reverts::mayBeIn)) {
                wanted.add(version);
            }
            mayRepeat |= names || known.contains(version);
        }
        return wanted;
    }

    private static boolean hasNumber(String text, Set<Long> numbers) {
        long number = 0;
        int digits = 0;
        for (char c : text.toCharArray()) {
            if (c >= '0' && c <= '9') {
                number = ++digits > MAX_DIGITS ? -1 : number * 10 + c - '0';
            } else if (digits > 0) {
                if (numbers.contains(number)) {
                    return true;
                }
                number = 0;
                digits = 0;
            }
        }
        return digits > 0 && numbers.contains(number);
    }
}
