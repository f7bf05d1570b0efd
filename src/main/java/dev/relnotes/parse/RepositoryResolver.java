package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Repository;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out which repository a document is about, and completes the references that do not say. */
final class RepositoryResolver {

    private static final int SAMPLED_RELEASES = 16;
    private static final int FEWEST_SAMPLED_PRS = 30;
    private static final double CLEAR_SHARE = 0.9;

    private RepositoryResolver() {}

    /** What the document itself says comes first; {@code --project} supplies the rest. */
    static @Nullable Repository of(Document document, List<ReleaseDraft> drafts, @Nullable String option) {
        RepoLink stated = document.envelope() == null
                ? null
                : RepoLink.parse(document.envelope().url());
        if (stated == null && document.project() != null) {
            Repository linked = byLinks(voters(drafts), true);
            return linked != null && linked.name().equalsIgnoreCase(document.project())
                    ? linked
                    : document.site() == null
                            ? Repository.onGitHub(document.project())
                            : new Repository(document.project(), document.site() + "/" + document.project() + "/pull/");
        }
        stated = stated == null ? commonest(drafts) : stated;
        if (stated != null) {
            return Repository.of(stated);
        }
        for (ReleaseDraft draft : drafts) {
            String named = draft.part().hasComponentHeading() ? draft.release().project() : null;
            if (named != null) {
                return Repository.onGitHub(named);
            }
        }
        Repository linked = byLinks(voters(drafts), option != null);
        return linked != null || option == null ? linked : Repository.onGitHub(option);
    }

    /** Repositories get renamed and merged, so the links of one changelog may differ. */
    private static @Nullable RepoLink commonest(List<ReleaseDraft> drafts) {
        Map<String, Integer> votes = new HashMap<>();
        RepoLink best = null;
        for (ReleaseDraft draft : drafts) {
            RepoLink link = draft.part().repository();
            if (link != null
                    && votes.merge(link.repo(), 1, Integer::sum)
                            > (best == null ? 0 : votes.getOrDefault(best.repo(), 0))) {
                best = link;
            }
        }
        return best;
    }

    /** An even sample of a long changelog's releases speaks for them all, if nine in ten of its PRs agree. */
    private static List<Release> voters(List<ReleaseDraft> drafts) {
        if (drafts.size() > 2 * SAMPLED_RELEASES) {
            List<Release> sample = IntStream.range(0, SAMPLED_RELEASES)
                    .mapToObj(i -> drafts.get(1 + i * (drafts.size() - 1) / SAMPLED_RELEASES)
                            .release())
                    .toList();
            if (agree(sample)) {
                return sample;
            }
        }
        HeapRoom.require(drafts);
        ReleaseDraft.forEach(drafts, ReleaseDraft::walked);
        return drafts.stream().map(ReleaseDraft::release).toList();
    }

    private static boolean agree(List<Release> sample) {
        List<String> homes = sample.stream()
                .flatMap(release -> release.entries().stream())
                .flatMap(entry -> entry.prs().stream())
                .map(pr -> Objects.requireNonNullElse(pr.repo(), ""))
                .toList();
        return homes.size() >= FEWEST_SAMPLED_PRS
                && homes.stream()
                        .distinct()
                        .limit(SAMPLED_RELEASES)
                        .anyMatch(home -> Collections.frequency(homes, home) >= CLEAR_SHARE * homes.size());
    }

    /** The repository of most PRs. Bare numbers beside a few {@code other/repo#1} are not that repository's. */
    private static @Nullable Repository byLinks(List<Release> releases, boolean needsMajority) {
        Map<String, Integer> votes = new HashMap<>();
        Ref best = null;
        int bestVotes = 0;
        int bare = 0;
        for (Release release : releases) {
            for (Entry entry : release.entries()) {
                for (Ref pr : entry.prs()) {
                    int count = pr.repo() == null ? 0 : votes.merge(pr.repo(), 1, Integer::sum);
                    bare += pr.repo() == null ? 1 : 0;
                    best = count > bestVotes ? pr : best;
                    bestVotes = Math.max(bestVotes, count);
                }
            }
            Ref own = Formats.of(release.format()).pullOfProject(release);
            if (own != null) {
                return own.repo() == null ? null : Repository.onGitHub(own.repo());
            }
        }
        RepoLink link = best == null || bestVotes * (needsMajority ? 1 : 4) <= bare ? null : RepoLink.parse(best.url());
        return link == null ? null : Repository.of(link);
    }

    /** @param home where the release's bare numbers live */
    static Release complete(Release release, Repository home, String project) {
        List<Entry> entries = new ArrayList<>(release.entries().size());
        for (Entry entry : release.entries()) {
            boolean bare = hasBare(entry.prs()) || hasBare(entry.references());
            entries.add(
                    bare
                            ? entry.toBuilder()
                                    .prs(home.complete(entry.prs()))
                                    .references(home.complete(entry.references()))
                                    .build()
                            : entry);
        }
        return release.toBuilder().project(project).entries(entries).build();
    }

    private static boolean hasBare(List<Ref> refs) {
        for (Ref ref : refs) {
            if (ref.repo() == null) {
                return true;
            }
        }
        return false;
    }
}
