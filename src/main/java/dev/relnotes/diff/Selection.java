package dev.relnotes.diff;

import dev.relnotes.model.Release;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.model.Warning;
import dev.relnotes.parse.release.Suffixes;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the release that the user asks for by its version or tag. */
public final class Selection {
    private static final int LISTED = 12;

    private Selection() {}

    /**
     * Returns the releases with this version or tag, one from each input that has it. A null name selects the highest
     * stable release.
     */
    public static List<Release> select(List<Release> input, @Nullable String name, List<Warning> warnings) {
        List<Release> exact = input.stream()
                .filter(release -> name != null && name.equals(release.tag()))
                .toList();
        if (!exact.isEmpty()) {
            return exact;
        }
        List<Release> releases = Products.one(input, Stream.ofNullable(name).toList(), warnings);
        Version wanted = name == null ? latest(releases) : Version.inTag(name);
        List<Release> found = releases.stream()
                .filter(release -> (name != null && name.equals(release.version()))
                        || (wanted != null && wanted.equals(Version.parse(release.version()))))
                .toList();
        if (found.isEmpty()) {
            throw unknown(String.valueOf(name), releases);
        }
        return found;
    }

    static Version latest(List<Release> releases) {
        Set<Version> followUps = Suffixes.followUpsIn(releases);
        return releases.stream()
                .filter(release -> isStable(release)
                        || (!release.yanked() && followUps.contains(Version.parse(release.version()))))
                .flatMap(release -> Stream.ofNullable(Version.parse(release.version())))
                .map(version -> followUps.contains(version) ? version.afterItsBase() : version)
                .max(Comparator.naturalOrder())
                .orElseThrow(() ->
                        new RelnotesException("there is no stable release, so name one; " + known(releases, null)));
    }

    static boolean isStable(Release release) {
        return !release.prerelease()
                && !release.yanked()
                && !Version.UNRELEASED.equals(Version.parse(release.version()));
    }

    static RelnotesException unknown(String name, List<Release> releases) {
        return new RelnotesException("no release " + name + "; " + known(releases, Version.inTag(name)));
    }

    /** Lists some versions for an error message: those nearest to the one that was asked for, or else the highest. */
    private static String known(List<Release> releases, @Nullable Version near) {
        List<Version> versions = releases.stream()
                .map(release -> Version.parse(release.version()))
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        if (versions.isEmpty()) {
            return "the input states no version (give a release body one with --as-version)";
        }
        int above = (int) versions.stream()
                .filter(version -> near != null && version.compareTo(near) > 0)
                .count();
        int start = Math.max(0, Math.min(above - LISTED / 2, versions.size() - LISTED));
        String listed = versions.stream()
                .skip(start)
                .limit(LISTED)
                .map(Version::toString)
                .collect(Collectors.joining(", "));
        if (versions.size() <= LISTED) {
            return "the input has " + listed;
        }
        return "the input has " + listed + " and " + (versions.size() - LISTED) + " more (see `relnotes versions`)";
    }
}
