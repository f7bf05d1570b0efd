package dev.relnotes.load;

import dev.relnotes.diff.Products;
import dev.relnotes.diff.Selection;
import dev.relnotes.diff.Upgrade;
import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which releases an upgrade is about: those of which product, if a repository has several, and between which
 * two versions.
 */
final class Question {
    /**
     * The old and the new version to look up in the release notes. If one differs from what the user wrote, as when a
     * range was resolved, a notice says so.
     */
    record Ends(String from, @Nullable String to, List<String> notices) {}

    private final DiffRequest request;
    private final End from;
    private final @Nullable End to;

    Question(DiffRequest request) {
        Function<String, End> reader = request.shortTags() ? End::moving : End::exact;
        this.request = request;
        this.from = reader.apply(request.from());
        this.to = request.to() == null ? null : reader.apply(request.to());
    }

    /**
     * Picks the releases of one product from a repository that has several, by the {@code --tag-prefix} or else by the
     * package's name at the start of the tags.
     */
    List<Release> productIn(List<Release> releases) {
        String prefix = request.options().tagPrefix();
        Version target = to == null ? null : to.floor();
        if (prefix == null && target != null) {
            prefix = Products.among(releases, request.packages(), target.toString());
        }
        return Products.withPrefix(releases, prefix);
    }

    /**
     * Picks the releases of the upgraded product, as {@link #productIn} does. If the user gave a whole tag as a
     * version, such as fins-2.0.0, that tag also names the product.
     */
    List<Release> compared(List<Release> releases) {
        List<String> tags = Stream.of(from, to)
                .filter(end -> end != null && end.range() == null)
                .map(End::plain)
                .toList();
        return Products.one(productIn(releases), tags, new ArrayList<>());
    }

    /**
     * Resolves the upgrade's old and new version among the releases. An upgrade guide may describe a version that is
     * not out yet, so guides do not decide which release is the newest.
     */
    Ends endsIn(List<Release> releases) {
        List<Release> all = compared(releases);
        List<Release> published = all.stream()
                .filter(release -> release.format().listsEveryRelease())
                .toList();
        if (to == null && !published.isEmpty() && published.size() < all.size()) {
            String latest =
                    Selection.select(published, null, new ArrayList<>()).get(0).version();
            Ends open = endsAmong(Reach.versionsOf(published.stream()).toList());
            return new Ends(open.from, latest, open.notices);
        }
        return endsAmong(Reach.versionsOf(published.isEmpty() ? all.stream() : published.stream())
                .toList());
    }

    /**
     * Resolves the upgrade's old and new version among the known versions. Ranges are read as widely as possible: the
     * upgrade goes from the oldest release that the old range allows to the newest that the new range allows.
     */
    Ends endsAmong(List<Version> all) {
        List<Version> versions = all.stream()
                .filter(version -> !version.equals(Version.UNRELEASED))
                .toList();
        List<String> notices = new ArrayList<>();
        String oldest = from.among(versions, Comparator.reverseOrder());
        addNotice(notices, from, oldest, "oldest");
        if (to == null) {
            return new Ends(oldest, null, notices);
        }
        to.requireAmong(versions);
        String newest = to.among(versions, Comparator.naturalOrder());
        addNotice(notices, to, newest, "newest");
        return new Ends(oldest, newest, notices);
    }

    private static void addNotice(List<String> notices, End end, String taken, String which) {
        if (end.range() != null && !end.written().replaceFirst("^v", "").equals(taken.replaceFirst("^v", ""))) {
            notices.add(end.written() + " is read as " + taken + ", the " + which + " release that it allows");
        } else if (end.range() == null && !end.written().equals(taken)) {
            notices.add("the tag " + end.written() + " is read as the release " + taken);
        }
    }

    /**
     * Whether notes under this version may belong to the upgrade. A short version stands for its series, so
     * CHANGELOG-1.2.md concerns an upgrade from 1.2.3.
     */
    boolean concerns(Version version) {
        return passes(version) || floors().anyMatch(floor -> version.equals(floor) || isSeriesOf(floor, version));
    }

    private static boolean isSeriesOf(Version member, Version series) {
        return series.size() < member.size() && VersionRange.agree(series, member, series.size());
    }

    /** Whether a release lies within the upgrade: above the lower of its two versions, and not above the higher. */
    boolean passes(Version version) {
        List<End> ends = Stream.of(from, to).filter(Objects::nonNull).toList();
        boolean belowTop = to == null || ends.stream().anyMatch(end -> end.reaches(version));
        return belowTop && floors().anyMatch(floor -> version.compareTo(floor) > 0);
    }

    boolean passes(Release release) {
        Version version = Version.parse(release.version());
        return version != null && passes(version);
    }

    private Stream<Version> floors() {
        return Stream.of(from, to).filter(Objects::nonNull).flatMap(end -> Stream.ofNullable(end.floor()));
    }

    /**
     * Whether the releases fetched so far cover the upgrade, so that no further page is needed. GitHub and GitLab
     * promise no order, so every page is needed if the target is the latest release or a range.
     */
    boolean isClosed(List<Release> soFar) {
        if (to == null || to.range() != null) {
            return false;
        }
        try {
            Ends ends = endsIn(soFar);
            return Upgrade.between(productIn(soFar), ends.from, ends.to).isClosed();
        } catch (RelnotesException unknownVersion) {
            // A version that was not found may be on the next page of releases. If it is on no page, the error is
            // raised after the last page has been fetched.
            return false;
        }
    }

    boolean hasBothEnds(List<Release> releases) {
        try {
            Ends ends = endsIn(releases);
            List<Version> versions =
                    Reach.versionsOf(compared(releases).stream()).toList();
            return Stream.of(ends.from, ends.to)
                    .allMatch(end ->
                            end != null && versions.stream().anyMatch(version -> version.equals(Version.inTag(end))));
        } catch (RelnotesException unknownProduct) {
            return false;
        }
    }
}
