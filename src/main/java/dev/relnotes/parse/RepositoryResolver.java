package dev.relnotes.parse;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.parse.format.Formats;
import dev.relnotes.parse.words.RepoLink;
import dev.relnotes.parse.words.Repository;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which repository a document is about, and adds it to references that lack one, such as "#12". */
final class RepositoryResolver {

    private static final int SAMPLED_RELEASES = 16;
    private static final int FEWEST_SAMPLED_PRS = 30;
    private static final double CLEAR_SHARE = 0.9;
    private static final int MAJORITY = 1;
    private static final int FAIR_SHARE = 4;

    private RepositoryResolver() {}

    /**
     * Finds the repository that a changelog belongs to. It tries the document's own address, the links that compare two
     * tags, the links to pull requests, and last the {@code --project} option.
     */
    static @Nullable Repository of(Document document, List<ReleaseDraft> drafts, @Nullable String option) {
        RepoLink page = Optional.ofNullable(document.envelope())
                .map(Envelope::url)
                .map(RepoLink::parse)
                .orElse(null);
        if (page != null) {
            return Repository.of(page);
        }
        if (document.project() != null) {
            return fetchedFrom(document.project(), document.site(), drafts);
        }
        // A changelog links to several repositories if the project was renamed, so the most linked one is chosen.
        Stream<RepoLink> links =
                drafts.stream().flatMap(draft -> Stream.ofNullable(draft.part().repository()));
        RepoLink stated = commonest(links.toList(), RepoLink::repo);
        if (stated != null) {
            return Repository.of(stated);
        }
        for (ReleaseDraft draft : drafts) {
            if (draft.part().hasComponentHeading() && draft.release().project() != null) {
                return Repository.onGitHub(draft.release().project());
            }
        }
        if (option == null) {
            return byLinks(voters(drafts), FAIR_SHARE);
        }
        return Objects.requireNonNullElse(byLinks(voters(drafts), MAJORITY), Repository.onGitHub(option));
    }

    /**
     * Returns the repository that a changelog was downloaded from. If most of the changelog's pull requests link to
     * that repository, the spelling and the host of those links are used.
     */
    private static Repository fetchedFrom(String project, @Nullable String site, List<ReleaseDraft> drafts) {
        Repository linked = byLinks(voters(drafts), MAJORITY);
        if (linked != null && linked.name().equalsIgnoreCase(project)) {
            return linked;
        }
        return site == null ? Repository.onGitHub(project) : new Repository(project, site + "/" + project + "/pull/");
    }

    /**
     * Returns one of the items that belong to the most frequent repository. In a tie, the repository that reached its
     * count first wins.
     */
    private static <T> @Nullable T commonest(List<T> items, Function<T, @Nullable String> repository) {
        Map<String, Integer> votes = new HashMap<>();
        T best = null;
        int most = 0;
        for (T item : items) {
            String name = repository.apply(item);
            if (name != null && votes.merge(name, 1, Integer::sum) > most) {
                best = item;
                most++;
            }
        }
        return best;
    }

    /**
     * Returns the releases whose pull request links decide which repository a changelog belongs to. For a long
     * changelog a sample of releases is enough, if nine in ten of the sample's pull requests agree.
     */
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

    private static List<Ref> pullsOf(List<Release> releases) {
        return releases.stream()
                .flatMap(release -> release.entries().stream())
                .flatMap(entry -> entry.prs().stream())
                .toList();
    }

    private static boolean agree(List<Release> sample) {
        List<String> homes = pullsOf(sample).stream()
                .map(pr -> Objects.requireNonNullElse(pr.repo(), ""))
                .toList();
        return homes.size() >= FEWEST_SAMPLED_PRS
                && Collections.frequency(homes, commonest(homes, home -> home)) >= CLEAR_SHARE * homes.size();
    }

    /**
     * The repository that most PRs link to. It is null if there are {@code barePerLink} or more bare numbers such as
     * "#12" for each such link, since a few links to another repository do not say where the bare numbers belong.
     */
    private static @Nullable Repository byLinks(List<Release> releases, int barePerLink) {
        for (Release release : releases) {
            Ref own = Formats.of(release.format()).pullOfProject(release);
            if (own != null) {
                return Optional.ofNullable(own.repo()).map(Repository::onGitHub).orElse(null);
            }
        }
        List<Ref> pulls = pullsOf(releases);
        long bare = pulls.stream().filter(pr -> pr.repo() == null).count();
        return Optional.ofNullable(commonest(pulls, Ref::repo))
                .filter(best -> pulls.stream()
                                        .filter(pr -> Objects.equals(pr.repo(), best.repo()))
                                        .count()
                                * barePerLink
                        > bare)
                .map(best -> RepoLink.parse(best.url()))
                .map(Repository::of)
                .orElse(null);
    }

    /**
     * Sets a release's project, and assigns each number with no repository, such as "#12", to the repository {@code
     * home}.
     */
    static Release complete(Release release, Repository home, String project) {
        List<Entry> entries = release.entries().stream()
                .map(entry -> entry.toBuilder()
                        .prs(home.complete(entry.prs()))
                        .references(home.complete(entry.references()))
                        .build())
                .toList();
        return release.toBuilder().project(project).entries(entries).build();
    }
}
