package dev.relnotes.parse;

import dev.relnotes.impact.Reasons;
import dev.relnotes.model.Release;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.LimitException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A release whose version and date are known, but whose entries and notes are parsed only when they are needed. */
public final class LazyRelease {
    private final @Nullable RawText raw;
    private final UnaryOperator<Release> completion;
    private Release release;
    private List<Warning> slips = List.of();

    /** Holds the release's text until its entries are parsed. It is null afterwards, so that the memory is freed. */
    private @Nullable ReleaseDraft draft;

    /** Wraps a release whose entries need no parsing, such as one that was loaded from JSON. */
    public LazyRelease(Release release, @Nullable RawText raw) {
        this.release = Reasons.filled(release);
        this.raw = raw;
        this.completion = UnaryOperator.identity();
    }

    /**
     * Creates a release whose entries will be parsed later. The function {@code completion} adds facts that come from
     * the changelog as a whole, such as the project's repository.
     */
    LazyRelease(ReleaseDraft draft, RawText raw, UnaryOperator<Release> completion) {
        this.release = completion.apply(draft.head());
        this.raw = raw;
        this.completion = completion;
        this.draft = draft;
    }

    public static void read(List<LazyRelease> releases) {
        HeapRoom.require(releases.stream()
                .flatMap(release -> Stream.ofNullable(release.draft))
                .toList());
        ReleaseDraft.forEach(releases, LazyRelease::read);
    }

    private void read() {
        if (draft == null) {
            return;
        }
        try {
            ReleaseDraft.Walked walked = draft.walked();
            release = Reasons.filled(completion.apply(walked.release()));
            slips = walked.slips().stream()
                    .map(slip -> ReadNotes.placed(slip, release.source()))
                    .toList();
            draft = null;
        } catch (LimitException e) {
            throw ReadNotes.refusal(release.source(), e);
        }
    }

    /**
     * Returns the release as far as it has been parsed. It has no entries or notes until {@link #read(List)} has been
     * called for it.
     */
    public Release soFar() {
        return release;
    }

    public boolean isRead() {
        return draft == null;
    }

    /** The text of a release that is not read yet, so that a caller can search it before paying to parse it. */
    public Stream<String> unreadText() {
        return draft == null
                ? Stream.empty()
                : draft.part().blocks().stream().map(block -> block.text().withAddresses());
    }

    /**
     * Returns the warnings about this release's entries, such as a mistyped author's name. The list is empty until the
     * entries have been parsed.
     */
    public List<Warning> slips() {
        return slips;
    }

    /** Where the release's text is in its document, or null if it came from JSON or YAML. */
    public @Nullable RawText raw() {
        return raw;
    }
}
