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

/** What a request asks of a list of releases: which product's they are, and between which two the upgrade goes. */
final class Question {
    /** The names to look up, with a notice for each that is not what the user wrote. */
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

    /** The releases of the product that the tag prefix, or else one of the package's names, chooses. */
    List<Release> productIn(List<Release> releases) {
        String prefix = request.options().tagPrefix();
        Version target = to == null ? null : to.floor();
        if (prefix == null && target != null) {
            prefix = Products.among(releases, request.packages(), target.toString());
        }
        return Products.withPrefix(releases, prefix);
    }

    /** Like {@link #productIn}, but a whole tag in the request, such as fins-2.0.0, chooses the product too. */
    List<Release> compared(List<Release> releases) {
        List<String> tags = Stream.of(from, to)
                .filter(end -> end != null && end.range() == null)
                .map(End::plain)
                .toList();
        return Products.one(productIn(releases), tags, new ArrayList<>());
    }

    /** An upgrade guide may speak of a version that is not out yet, so only other notes say which is the newest. */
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

    /** A range is read as widely as it can be meant: from the oldest release that it allows, and up to the newest. */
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

    /** Whether the upgrade brings this release: it is above the lower end, and not above the higher. */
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

    /** Hosts promise no order of releases, so every page is needed to find the latest, or the newest of a range. */
    boolean isClosed(List<Release> soFar) {
        if (to == null || to.range() != null) {
            return false;
        }
        try {
            Ends ends = endsIn(soFar);
            return Upgrade.between(productIn(soFar), ends.from, ends.to).isClosed();
        } catch (RelnotesException unknownVersion) {
            // The version may be on the next page. If it is on none, the comparison fails again after the last.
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
