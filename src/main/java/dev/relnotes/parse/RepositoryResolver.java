package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.release.ReleaseBlocks;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Repository;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out which repository a document is about, and completes the references that do not say. */
final class RepositoryResolver {

    private RepositoryResolver() {}

    /** What the document itself says comes first; {@code --project} supplies the rest. */
    static @Nullable Repository of(
            Document document, List<ReleaseBlocks> parts, List<Release> releases, @Nullable String option) {
        RepoLink stated = document.envelope() == null
                ? null
                : RepoLink.parse(document.envelope().url());
        if (stated == null && document.project() != null) {
            Repository linked = byLinks(releases, true);
            return linked != null && linked.name().equalsIgnoreCase(document.project())
                    ? linked
                    : document.site() == null
                            ? Repository.onGitHub(document.project())
                            : new Repository(document.project(), document.site() + "/" + document.project() + "/pull/");
        }
        stated = stated == null ? commonest(parts) : stated;
        if (stated != null) {
            return Repository.of(stated);
        }
        for (Release release : releases) {
            if (release.project() != null) {
                return Repository.onGitHub(release.project());
            }
        }
        Repository linked = byLinks(releases, option != null);
        return linked != null || option == null ? linked : Repository.onGitHub(option);
    }

    /** Repositories get renamed and merged, so the links of one changelog may differ. */
    private static @Nullable RepoLink commonest(List<ReleaseBlocks> parts) {
        Map<String, Integer> votes = new HashMap<>();
        RepoLink best = null;
        for (ReleaseBlocks part : parts) {
            RepoLink link = part.repository();
            if (link != null
                    && votes.merge(link.repo(), 1, Integer::sum)
                            > (best == null ? 0 : votes.getOrDefault(best.repo(), 0))) {
                best = link;
            }
        }
        return best;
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

    static Release complete(Release release, ReleaseBlocks part, Repository project) {
        RepoLink own = part.repository();
        return complete(release, own == null ? project : Repository.of(own), project.name());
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
