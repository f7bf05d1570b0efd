package dev.relnotes.parse.release;

import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.parse.words.Dates;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import org.jspecify.annotations.Nullable;

/** Fills a release's own fields from its envelope, its heading and its compare link, in that order of trust. */
public final class ReleaseFields {
    private ReleaseFields() {}

    /** The release, with this version if it states none. */
    public static Release withVersion(Release release, @Nullable String name) {
        if (release.version() != null || name == null) {
            return release;
        }
        Version version = Version.parse(name);
        return release.toBuilder()
                .version(name)
                .prerelease(release.prerelease() || version != null && version.prerelease())
                .build();
    }

    static @Nullable Version versionOf(Envelope envelope) {
        Version tagged = envelope.tag() == null ? null : Version.inTag(envelope.tag());
        ReleaseHeading titled = envelope.title() == null ? null : ReleaseHeading.parse(envelope.title());
        return tagged != null && (tagged.size() > 1 || titled == null)
                ? tagged
                : titled == null ? null : titled.version();
    }

    public static Release.Builder of(ReleaseBlocks part, Document document, ReleaseStyle style) {
        CompareLink comparison = part.comparison;
        Version version = part.version != null || comparison == null
                ? part.version
                : Version.parse(CompareLink.versionIn(comparison.to()));
        Release.Builder release = Release.builder()
                .source(document.origin())
                .version(version == null ? null : version.toString())
                .prerelease(version != null && style.isPrerelease(version) || part.pending != null)
                .dateText(part.pending)
                .publisher(part.publisher)
                .yanked(part.yanked)
                .tag(part.tag)
                .title(part.title)
                .previous(comparison == null ? null : comparison.previous());
        if (part.date != null) {
            release.date(part.date.iso()).dateText(part.date.text());
        }
        if (part.link != null && part.link.page().equals("releases")) {
            release.url(part.link.base() + "/releases/" + part.link.rest());
        }
        Envelope envelope = document.envelope();
        if (envelope != null) {
            release.tag(envelope.tag())
                    .title(envelope.title())
                    .commit(envelope.commit())
                    .url(envelope.url())
                    .publisher(
                            envelope.publisher() == null
                                    ? null
                                    : envelope.publisher().replace("[bot]", ""))
                    .prerelease(envelope.prerelease() || version != null && version.prerelease());
            if (envelope.dateText() != null) {
                Dates.Found date = Dates.find(envelope.dateText());
                release.date(date == null ? null : date.iso()).dateText(envelope.dateText());
            }
        }
        return release;
    }
}
