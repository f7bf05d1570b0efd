package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Format;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.source.Document;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out which repository a document is about, and completes the references that do not say. */
final class Projects {
    /** The pull requests of a repository live at {@code base/pull/N}. */
    record Home(String repo, String base) {
        static Home of(RepoLink link) {
            return new Home(link.repo(), link.base());
        }

        static Home onGitHub(String repo) {
            return new Home(repo, RepoLink.GITHUB + repo);
        }
    }

    private Projects() {}

    /** What the document itself says comes first; {@code --project} supplies the rest. */
    static @Nullable Home of(Document document, List<Draft> drafts, List<Release> releases, @Nullable String option) {
        RepoLink stated = document.envelope() == null
                ? null
                : RepoLink.parse(document.envelope().url());
        if (stated == null && document.project() != null) {
            Home linked = byLinks(releases, true);
            return linked != null && linked.repo.equalsIgnoreCase(document.project())
                    ? linked
                    : Home.onGitHub(document.project());
        }
        stated = stated == null ? commonest(drafts) : stated;
        if (stated != null) {
            return Home.of(stated);
        }
        for (Release release : releases) {
            if (release.project() != null) {
                return Home.onGitHub(release.project());
            }
        }
        Home linked = byLinks(releases, option != null);
        return linked != null || option == null ? linked : Home.onGitHub(option);
    }

    /** Repositories get renamed and merged, so the links of one changelog may differ. */
    private static @Nullable RepoLink commonest(List<Draft> drafts) {
        Map<String, Integer> votes = new HashMap<>();
        RepoLink best = null;
        for (Draft draft : drafts) {
            RepoLink link = draft.repository();
            if (link != null
                    && votes.merge(link.repo(), 1, Integer::sum)
                            > (best == null ? 0 : votes.getOrDefault(best.repo(), 0))) {
                best = link;
            }
        }
        return best;
    }

    /** The repository of most PRs. Bare numbers beside a few {@code other/repo#1} are not that repository's. */
    private static @Nullable Home byLinks(List<Release> releases, boolean needsMajority) {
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
            // Gardener lists the project's own component first, then its dependencies.
            if (release.format() == Format.GARDENER
                    && !release.entries().isEmpty()
                    && !release.entries().get(0).prs().isEmpty()) {
                Ref first = release.entries().get(0).prs().get(0);
                return first.repo() == null ? null : Home.onGitHub(first.repo());
            }
        }
        RepoLink link = best == null || bestVotes * (needsMajority ? 1 : 4) <= bare ? null : RepoLink.parse(best.url());
        return link == null ? null : Home.of(link);
    }

    static Release complete(Release release, Draft draft, Home project) {
        RepoLink own = draft.repository();
        Home home = own == null ? project : Home.of(own);
        List<Entry> entries = new ArrayList<>(release.entries().size());
        for (Entry entry : release.entries()) {
            boolean bare = hasBare(entry.prs()) || hasBare(entry.references());
            entries.add(
                    bare
                            ? entry.toBuilder()
                                    .prs(at(entry.prs(), home))
                                    .references(at(entry.references(), home))
                                    .build()
                            : entry);
        }
        return release.toBuilder().project(project.repo).entries(entries).build();
    }

    static List<Ref> inRepo(List<Ref> refs, @Nullable String repo) {
        return repo == null ? refs : at(refs, Home.onGitHub(repo));
    }

    private static boolean hasBare(List<Ref> refs) {
        for (Ref ref : refs) {
            if (ref.repo() == null) {
                return true;
            }
        }
        return false;
    }

    private static List<Ref> at(List<Ref> refs, Home home) {
        List<Ref> completed = new ArrayList<>(refs.size());
        for (Ref ref : refs) {
            completed.add(
                    ref.repo() == null ? new Ref(ref.number(), home.repo, home.base + "/pull/" + ref.number()) : ref);
        }
        return completed;
    }
}
