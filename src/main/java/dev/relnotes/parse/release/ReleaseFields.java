package dev.relnotes.parse.release;

import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Fills in a release's version, date and other fields. Values that GitHub or GitLab supplies with the release take
 * priority over those read from its text.
 */
public final class ReleaseFields {
    private ReleaseFields() {}

    /** Returns the release with the given version filled in, unless it already has a version. */
    public static Release withVersion(Release release, @Nullable String name) {
        if (release.version() != null || name == null) {
            return release;
        }
        Version version = Version.parse(name);
        boolean prerelease = version != null && version.prerelease();
        return release.toBuilder()
                .version(name)
                .prerelease(release.prerelease() || prerelease)
                .build();
    }

    /**
     * Returns the version of a GitHub or GitLab release. It comes from the tag, unless the tag is a single number and
     * the release's title has a version.
     */
    static @Nullable Version versionOf(Envelope envelope) {
        Version tagged = Version.inTag(Objects.requireNonNullElse(envelope.tag(), ""));
        ReleaseHeading titled = ReleaseHeading.parse(Objects.requireNonNullElse(envelope.title(), ""));
        boolean tagDecides = tagged != null && tagged.size() > 1;
        return tagDecides || titled == null ? tagged : titled.version();
    }

    public static Release.Builder of(ReleaseBlocks part, Document document, ReleaseStyle style) {
        CompareLink comparison = Objects.requireNonNullElse(part.comparison, new CompareLink(null, null, null));
        Version version = part.version == null ? Version.parse(CompareLink.versionIn(comparison.to())) : part.version;
        Release.Builder release = Release.builder()
                .source(document.origin())
                .version(Objects.toString(version, null))
                .prerelease(part.pending != null || (version != null && style.isPrerelease(version)))
                .dateText(part.pending)
                .publisher(part.publisher)
                .yanked(part.yanked)
                .tag(part.tag)
                .title(part.title)
                .previous(comparison.previous());
        if (part.date != null) {
            release.date(part.date.iso()).dateText(part.date.text());
        }
        if (part.link != null && part.link.page().equals("releases")) {
            release.url(part.link.base() + "/releases/" + part.link.rest());
        }
        Envelope envelope = document.envelope();
        if (envelope != null) {
            String publisher = envelope.publisher();
            release.tag(envelope.tag())
                    .title(envelope.title())
                    .commit(envelope.commit())
                    .url(envelope.url())
                    .publisher(publisher == null ? null : publisher.replace("[bot]", ""))
                    .prerelease(envelope.prerelease() || (version != null && version.prerelease()));
            if (envelope.dateText() != null) {
                release.date(Dates.isoIn(envelope.dateText())).dateText(envelope.dateText());
            }
        }
        return release;
    }
}
