package dev.relnotes.parse;

import dev.relnotes.model.Release;
import dev.relnotes.model.Version;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import org.jspecify.annotations.Nullable;

/** Fills a release's own fields from its envelope, its heading and its compare link, in that order of trust. */
final class ReleaseFields {
    private ReleaseFields() {}

    static @Nullable Version versionOf(Envelope envelope) {
        Version tagged = envelope.tag() == null ? null : Version.inTag(envelope.tag());
        ReleaseHeading titled = envelope.title() == null ? null : ReleaseHeading.parse(envelope.title());
        return tagged != null && (tagged.size() > 1 || titled == null)
                ? tagged
                : titled == null ? null : titled.version();
    }

    static Release.Builder of(Draft draft, Document document) {
        Comparison comparison = draft.comparison;
        Version version = draft.version != null || comparison == null
                ? draft.version
                : Version.parse(Comparison.versionIn(comparison.to()));
        Release.Builder release = Release.builder()
                .source(document.origin())
                .version(version == null ? null : version.toString())
                .prerelease(version != null && version.prerelease())
                .yanked(draft.yanked)
                .tag(draft.tag)
                .title(draft.title)
                .previous(comparison == null ? null : comparison.previous());
        if (draft.date != null) {
            release.date(draft.date.iso()).dateText(draft.date.text());
        }
        if (draft.link != null && draft.link.page().equals("releases")) {
            release.url(draft.link.base() + "/releases/" + draft.link.rest());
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
