package dev.relnotes.parse;

import dev.relnotes.model.Release;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.LimitException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A release whose own fields are known, and whose entries, notes and artifacts wait until a question needs them. */
public final class LazyRelease {
    private final @Nullable RawText raw;
    private final UnaryOperator<Release> completion;
    private Release release;
    private List<Warning> slips = List.of();

    /** Null once it is read, so that its blocks can be freed. */
    private @Nullable ReleaseDraft draft;

    /** One that is read already. */
    public LazyRelease(Release release, @Nullable RawText raw) {
        this.release = release;
        this.raw = raw;
        this.completion = UnaryOperator.identity();
    }

    /** @param completion adds what only the whole document tells, such as the repository */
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
            release = completion.apply(walked.release());
            slips = walked.slips().stream()
                    .map(slip -> ReadNotes.placed(slip, release.source()))
                    .toList();
            draft = null;
        } catch (LimitException e) {
            throw ReadNotes.refusal(release.source(), e);
        }
    }

    /** The release as far as it is read: until then it is empty. */
    public Release soFar() {
        return release;
    }

    public boolean isRead() {
        return draft == null;
    }

    /** What an unread release's entries will be made from, to be searched for a sign that they matter. */
    public Stream<String> unreadText() {
        return draft == null
                ? Stream.empty()
                : draft.part().blocks().stream().map(block -> block.text().withAddresses());
    }

    /** The slips in its entries, once they are read. */
    public List<Warning> slips() {
        return slips;
    }

    /** Where its text is; null if it was read from data. */
    public @Nullable RawText raw() {
        return raw;
    }
}
