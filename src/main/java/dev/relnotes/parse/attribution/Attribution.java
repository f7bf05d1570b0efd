package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Text;
import dev.relnotes.util.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Who made a change and where: what "(#12, @ada)" says in the entry "Add fins (#12, @ada)".
 *
 * @param references the issues that the entry says it closes
 * @param sigs the special interest groups in Kubernetes' {@code [SIG Node and Apps]}
 * @param rest the entry's text without the attribution: "Add fins"
 */
public record Attribution(
        List<Ref> prs,
        List<String> authors,
        List<String> commits,
        List<Ref> references,
        List<String> sigs,
        List<Slip> slips,
        Text rest) {

    /** A typing mistake in an entry's pull request or author, such as "@@ada", which is reported as a warning. */
    public record Slip(Warning.Rule rule, String message) {
        static Slip misspelt(String word, String name) {
            return new Slip(Warning.Rule.ATTRIBUTION, "read '" + word + "' as @" + name);
        }
    }

    public static Attribution none(Text text) {
        return new Attribution(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), text);
    }

    static Attribution of(List<AttributionToken> tokens, List<String> sigs, Text rest) {
        List<Ref> prs = new ArrayList<>(1);
        Set<String> authors = new LinkedHashSet<>();
        List<String> commits = new ArrayList<>(0);
        List<Ref> references = new ArrayList<>(0);
        List<Slip> slips = new ArrayList<>(0);
        boolean hasMergeRequest = tokens.stream()
                .anyMatch(token -> token.is(TokenType.REF) && token.value().contains("!"));
        for (AttributionToken token : tokens) {
            switch (token.type()) {
                case REF ->
                    addPr(
                            isGitLabIssue(token, hasMergeRequest) ? references : prs,
                            Objects.requireNonNull(token.ref()));
                case ISSUE -> references.add(Objects.requireNonNull(token.ref()));
                case COMMIT -> commits.add(token.value());
                case AUTHOR, NAME -> authors.add(token.value());
                default -> {}
            }
            if (token.slip() != null) {
                slips.add(token.slip());
            }
        }
        return new Attribution(prs, List.copyOf(authors), commits, references, sigs, slips, rest).withIssuesApart();
    }

    /**
     * Treats an entry's numbers that link to "/issues/" as issues rather than pull requests, but only if another of its
     * numbers links to a pull request. Some changelog generators link pull requests through "/issues/" too.
     */
    private Attribution withIssuesApart() {
        if (prs.size() < 2
                || prs.stream().noneMatch(ref -> linksTo(ref, "/pull/") || linksTo(ref, "/merge_requests/"))) {
            return this;
        }
        List<Ref> issues = prs.stream().filter(ref -> linksTo(ref, "/issues/")).toList();
        List<Ref> pulls = prs.stream().filter(ref -> !linksTo(ref, "/issues/")).toList();
        return new Attribution(pulls, authors, commits, Lists.joined(references, issues), sigs, slips, rest);
    }

    private static boolean linksTo(Ref ref, String page) {
        return ref.url() != null && ref.url().contains(page);
    }

    public boolean hasOnlyIssues() {
        return !prs.isEmpty() && prs.stream().allMatch(ref -> linksTo(ref, "/issues/"));
    }

    /**
     * Adds a pull request to an entry's list, unless it repeats the last one, as the address does in "#12
     * https://.../pull/12".
     */
    private static void addPr(List<Ref> prs, Ref pr) {
        int last = prs.size() - 1;
        if (last < 0 || !prs.get(last).sameAs(pr)) {
            prs.add(pr);
        } else if (prs.get(last).url() == null) {
            prs.set(last, pr);
        }
    }

    /**
     * Combines the pull requests, authors and commits that were found in two places of one entry, as at both ends of
     * "#12 Add fins (@ada)".
     */
    public Attribution and(Attribution other) {
        List<Ref> allPrs = new ArrayList<>(prs);
        other.prs.forEach(pr -> addPr(allPrs, pr));
        return new Attribution(
                        allPrs,
                        List.copyOf(new LinkedHashSet<>(Lists.joined(authors, other.authors))),
                        Lists.joined(commits, other.commits),
                        Lists.joined(references, other.references),
                        Lists.joined(sigs, other.sigs),
                        Lists.joined(slips, other.slips),
                        other.rest)
                .withIssuesApart();
    }

    /**
     * Returns a copy of an entry's credit in which the numbers count as issues that it refers to, and not as its pull
     * requests.
     */
    public Attribution asIssues() {
        return new Attribution(List.of(), authors, commits, Lists.joined(references, prs), sigs, slips, rest);
    }

    public Attribution withRest(Text text) {
        return new Attribution(prs, authors, commits, references, sigs, slips, text);
    }

    public boolean isEmpty() {
        return !credits() && commits.isEmpty() && sigs.isEmpty() && references.isEmpty();
    }

    /** Whether a pull request or an author was found for the entry. A commit's hash alone does not count. */
    public boolean credits() {
        return !prs.isEmpty() || !authors.isEmpty();
    }

    /**
     * Whether both a pull request and an author were found, as in "(#12, @ada)". An ordinary sentence hardly ever names
     * both.
     */
    public boolean isFull() {
        return !prs.isEmpty() && !authors.isEmpty();
    }

    /** GitLab numbers issues and merge requests apart: "#44" is an issue there, and "!44" a merge request. */
    private static boolean isGitLabIssue(AttributionToken number, boolean besideMergeRequest) {
        Ref ref = Objects.requireNonNull(number.ref());
        return linksTo(ref, "/-/issues/")
                || (besideMergeRequest && ref.url() == null && number.value().startsWith("#"));
    }
}
