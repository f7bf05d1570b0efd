package dev.relnotes.diff;

import dev.relnotes.model.Version;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the version that an end of an upgrade names, and falls back where the notes lack it. */
record VersionLookup(History history) {
    /** These say that a version is not its release yet. Any other suffix, such as "-alpine", names a variant of it. */
    private static final Pattern STAGE = Pattern.compile(
            "(?i)[-_.~]?(?:alpha|beta|rc|pre|preview|dev|snapshot|next|canary|nightly|m|a|b)(?![a-z]).*");

    private static final Pattern NUMBERS = Pattern.compile("[vV]?[\\d.]*\\d");

    /** @param notice what the reader must be told, if it is not the version that was named */
    record Found(Version version, @Nullable String notice) {}

    Found from(String name) {
        Version wanted = Version.inTag(name);
        Version named = wanted == null || history.get(wanted) != null ? null : statedPrevious(wanted);
        if (named != null) {
            return new Found(named, null);
        }
        Found found = find(name, wanted);
        if (found == null && wanted != null && isJustBeforeFirst(wanted)) {
            return new Found(
                    wanted,
                    "the notes start after " + name
                            + ", so all of them are shown; its own later patches were not compared");
        }
        return required(found, name);
    }

    Found to(String name) {
        return required(find(name, Version.inTag(name)), name);
    }

    private Found required(@Nullable Found found, String name) {
        if (found == null) {
            throw history.unknown(name);
        }
        return found;
    }

    private @Nullable Found find(String name, @Nullable Version wanted) {
        Version own = wanted == null ? null : known(wanted);
        if (wanted == null || own != null) {
            return own == null ? null : new Found(own, null);
        }
        Version plain = withoutVariant(wanted);
        Version other = plain == null ? null : known(plain);
        other = other == null && plain != null ? minorSection(plain) : other;
        if (other != null) {
            return new Found(other, "the notes have no " + name + ", so " + other + " is taken for it");
        }
        boolean onlyGuides = !history.all().isEmpty()
                && history.all().values().stream()
                        .noneMatch(release -> release.format().listsEveryRelease());
        return onlyGuides ? new Found(wanted, "the guide has no section for " + name) : null;
    }

    /** The version as the input writes it. A release headed "v1.36.0/v0.130.0" answers to both. */
    private @Nullable Version known(Version wanted) {
        if (history.get(wanted) != null) {
            return history.atOrBelow(wanted);
        }
        Pattern secondName = Pattern.compile(
                "\\d ?(?:/|,|&|and) ?v?" + Pattern.quote(wanted.toString().replaceFirst("^[vV]", "")) + "(?![\\w.-])");
        return history.all().entrySet().stream()
                .filter(release -> secondName
                        .matcher(String.valueOf(release.getValue().title()))
                        .find())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    private @Nullable Version statedPrevious(Version wanted) {
        return history.all().values().stream()
                .map(release -> Version.parse(release.previous()))
                .filter(wanted::equals)
                .findFirst()
                .orElse(null);
    }

    /** Null for a pre-release, whose final release has changes that it lacks. */
    private static @Nullable Version withoutVariant(Version version) {
        Matcher numbers = NUMBERS.matcher(version.toString());
        return numbers.lookingAt()
                        && !STAGE.matcher(version.toString().substring(numbers.end()))
                                .matches()
                ? Version.parse(numbers.group())
                : null;
    }

    /** "v1.15", where that one section is all that the notes have of the minor version. */
    private @Nullable Version minorSection(Version patch) {
        Version below = history.atOrBelow(patch);
        return below != null && below.size() == 2 && below.sameMinor(patch) && !below.prerelease() ? below : null;
    }

    private boolean isJustBeforeFirst(Version wanted) {
        Version first = history.all().isEmpty() ? null : history.all().firstKey();
        return first != null && first.startsMinor() && Lineage.isNextMinor(wanted, first) && wanted.size() > 1;
    }
}
