package dev.relnotes.diff;

import dev.relnotes.model.Version;
import dev.relnotes.parse.release.Series;
import dev.relnotes.parse.release.Suffixes;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the release that {@code --from} or {@code --to} names, or one to use in its place if the notes lack it. */
record VersionLookup(History history) {

    private static final Pattern SERIES = Pattern.compile(".*\\d\\.[xX*]");

    /** A version to compare, with a notice for the reader if the notes do not have the one that was named. */
    record Found(Version version, @Nullable String notice) {}

    Found from(String name) {
        Version wanted = versionIn(name);
        Optional<Version> stated = statedPrevious(wanted).filter(previous -> history.get(previous) == null);
        return stated.map(previous -> new Found(previous, null))
                .or(() -> find(name, wanted))
                .or(() -> justBeforeFirst(name, wanted))
                .or(() -> aboveFirst(name, wanted))
                .orElseThrow(() -> history.unknown(name));
    }

    Found to(String name) {
        Version wanted = versionIn(name);
        return endOfSeries(name, wanted)
                .or(() -> sectionOfFinal(name, wanted))
                .or(() -> find(name, wanted))
                .orElseThrow(() -> history.unknown(name));
    }

    /**
     * Returns the latest stable release, as the version to upgrade to. If the notes are an upgrade guide whose newest
     * section is below the user's version, it returns the user's version.
     */
    Found latest(Version from) {
        Version latest = history.latest();
        return new Found(history.isGuide() && latest.compareTo(from) < 0 ? from : latest, null);
    }

    /**
     * Whether the version given as --from is above the one given as --to. Going from 12.3 to the series "12.x" is no
     * downgrade.
     */
    boolean isDowngrade(String fromName, String toName) {
        Version from = comparable(fromName);
        Version afterSeries = Series.next(toName);
        if (SERIES.matcher(toName).matches() && afterSeries != null) {
            return from.compareTo(afterSeries) >= 0;
        }
        return from.compareTo(comparable(toName)) > 0;
    }

    private Version comparable(String name) {
        Version named = versionIn(name);
        return known(named).or(() -> Suffixes.withoutVariant(named)).orElse(named);
    }

    /** The version in a name or a tag. A series such as "11.x" gives its first version. */
    private Version versionIn(String name) {
        return Optional.ofNullable(Series.start(name)).map(history::placed).orElseThrow(() -> history.unknown(name));
    }

    /** The newest stable release of a series such as "12.x". */
    private Optional<Found> endOfSeries(String name, Version start) {
        Version next = Series.next(name);
        if (!SERIES.matcher(name).matches() || next == null) {
            return Optional.empty();
        }
        return history.all().subMap(start, true, next, false).descendingMap().entrySet().stream()
                .filter(release -> Selection.isStable(release.getValue()))
                .findFirst()
                .map(newest -> new Found(newest.getKey(), name + " is read up to " + newest.getKey()));
    }

    /**
     * Finds an upgrade guide's section for a pre-release. The section for 2.0.0 applies to 2.0.0-rc.1 too, although
     * that version sorts below it.
     */
    private Optional<Found> sectionOfFinal(String name, Version wanted) {
        if (!wanted.prerelease() || history.get(wanted) != null || !history.isGuide()) {
            return Optional.empty();
        }
        return Optional.ofNullable(history.all().ceilingKey(wanted))
                .filter(section -> section.sameMinor(wanted) && section.number(2) == wanted.number(2))
                .map(section -> taken(section, name));
    }

    private static Found taken(Version other, String name) {
        return new Found(other, "the notes have no " + name + ", so " + other + " is taken for it");
    }

    private Optional<Found> aboveFirst(String name, Version wanted) {
        Version plain = Suffixes.withoutVariant(wanted).orElse(wanted);
        String notice = "the notes have no " + name + ", so the releases above it are shown";
        return Optional.ofNullable(history.atOrBelow(plain)).map(below -> new Found(plain, notice));
    }

    private Optional<Found> find(String name, Version wanted) {
        Optional<Version> own = known(wanted);
        if (own.isPresent()) {
            return Optional.of(new Found(own.get(), null));
        }
        Optional<Version> plain = Suffixes.withoutVariant(wanted);
        Optional<Found> standIn = plain.flatMap(this::known).map(other -> taken(other, name));
        if (history.isGuide()) {
            return standIn.or(
                    () -> Optional.of(new Found(plain.orElse(wanted), "the guide has no section for " + name)));
        }
        return standIn.or(() -> plain.flatMap(this::minorSection).map(section -> taken(section, name)));
    }

    /**
     * Looks up a version in the notes, and returns it as they spell it. A release headed "v1.36.0/v0.130.0" is found by
     * either of its versions.
     */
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

    /**
     * Finds the section that covers a patch version in notes that have no sections for patches, such as "v1.15" for
     * 1.15.3.
     */
    private Optional<Version> minorSection(Version patch) {
        return Optional.ofNullable(history.atOrBelow(patch))
                .filter(below -> below.size() == 2 && below.sameMinor(patch) && !below.prerelease())
                .filter(below -> !history.styleAt(below).isSupplement());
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
