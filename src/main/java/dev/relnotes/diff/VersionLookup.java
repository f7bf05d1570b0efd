package dev.relnotes.diff;

import dev.relnotes.model.Version;
import dev.relnotes.parse.format.HistoryStyle;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the release that {@code --from} or {@code --to} names, or one to use in its place if the notes lack it. */
record VersionLookup(History history) {
    /** Suffixes that mark a pre-release. Any other suffix, such as "-alpine", names a variant of the final release. */
    private static final Pattern STAGE = Pattern.compile(
            "(?i)[-_.~]?(?:alpha|beta|rc|pre|preview|dev|snapshot|next|canary|nightly|m|a|b)(?![a-z]).*");

    private static final Pattern NUMBERS = Pattern.compile("[vV]?[\\d.]*\\d");

    /** A version to compare, with a notice for the reader if the notes do not have the one that was named. */
    record Found(Version version, @Nullable String notice) {}

    Found from(String name) {
        Version wanted = versionIn(name);
        Optional<Version> stated = statedPrevious(wanted).filter(previous -> history.get(previous) == null);
        return stated.map(previous -> new Found(previous, null))
                .or(() -> find(name, wanted))
                .or(() -> justBeforeFirst(name, wanted))
                .orElseThrow(() -> history.unknown(name));
    }

    Found to(String name) {
        return find(name, versionIn(name)).orElseThrow(() -> history.unknown(name));
    }

    private Version versionIn(String name) {
        return Optional.ofNullable(Version.inTag(name)).orElseThrow(() -> history.unknown(name));
    }

    private Optional<Found> find(String name, Version wanted) {
        return known(wanted)
                .map(own -> new Found(own, null))
                .or(() -> withoutVariant(wanted)
                        .flatMap(plain -> known(plain).or(() -> minorSection(plain)))
                        .map(other ->
                                new Found(other, "the notes have no " + name + ", so " + other + " is taken for it")))
                .or(() -> Optional.of(new Found(wanted, "the guide has no section for " + name))
                        .filter(any -> isGuide()));
    }

    private boolean isGuide() {
        Set<Version> versions = history.all().keySet();
        return !versions.isEmpty() && versions.stream().map(history::styleAt).allMatch(HistoryStyle::isSupplement);
    }

    /** The version as the notes spell it. A release headed "v1.36.0/v0.130.0" is found by either of its names. */
    private Optional<Version> known(Version wanted) {
        if (history.get(wanted) != null) {
            return Optional.ofNullable(history.atOrBelow(wanted));
        }
        Pattern secondName = Pattern.compile(
                "\\d ?(?:/|,|&|and) ?v?" + Pattern.quote(wanted.toString().replaceFirst("^[vV]", "")) + "(?![\\w.-])");
        return history.all().entrySet().stream()
                .filter(release -> secondName
                        .matcher(String.valueOf(release.getValue().title()))
                        .find())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private Optional<Version> statedPrevious(Version wanted) {
        return history.all().values().stream()
                .map(release -> Version.parse(release.previous()))
                .filter(wanted::equals)
                .findFirst();
    }

    /** Turns 1.2.0-alpine into 1.2.0. It is empty for 1.2.0-rc.1, which lacks changes that 1.2.0 has. */
    private static Optional<Version> withoutVariant(Version version) {
        Matcher numbers = NUMBERS.matcher(version.toString());
        if (!numbers.lookingAt()
                || STAGE.matcher(version.toString().substring(numbers.end())).matches()) {
            return Optional.empty();
        }
        return Optional.ofNullable(Version.parse(numbers.group()));
    }

    /** The section "v1.15" for the patch 1.15.3, in notes that have no sections for patches. */
    private Optional<Version> minorSection(Version patch) {
        return Optional.ofNullable(history.atOrBelow(patch))
                .filter(below -> below.size() == 2 && below.sameMinor(patch) && !below.prerelease());
    }

    private Optional<Found> justBeforeFirst(String name, Version wanted) {
        String notice =
                "the notes start after " + name + ", so all of them are shown; its own later patches were not compared";
        return history.all().keySet().stream()
                .findFirst()
                .filter(first -> first.startsMinor() && first.isNextMinorAfter(wanted) && wanted.size() > 1)
                .map(first -> new Found(wanted, notice));
    }
}
