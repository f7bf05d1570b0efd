package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Who made an entry, and where.
 *
 * @param references issues that it says it closes
 * @param sigs the groups in Kubernetes' {@code [SIG A and B]}
 * @param slips faults in how it was written
 * @param rest the text that it was taken from, without it
 */
public record Attribution(
        List<Ref> prs,
        List<String> authors,
        List<String> commits,
        List<Ref> references,
        List<String> sigs,
        List<Slip> slips,
        Text rest) {

    /** A fault in how an attribution was written. */
    public record Slip(Warning.Rule rule, String message) {}

    public static Attribution none(Text text) {
        return new Attribution(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), text);
    }

    static Attribution of(List<AttributionToken> tokens, List<String> sigs, Text rest) {
        List<Ref> prs = new ArrayList<>(1);
        Set<String> authors = new LinkedHashSet<>();
        List<String> commits = new ArrayList<>(0);
        List<Ref> references = new ArrayList<>(0);
        List<Slip> slips = new ArrayList<>(0);
        for (AttributionToken token : tokens) {
            switch (token.type()) {
                case REF -> addPr(prs, Objects.requireNonNull(token.ref()));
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

    /** Generators link a PR through "/issues/" too, so such a link is an issue only beside one to a PR. */
    private Attribution withIssuesApart() {
        if (prs.size() < 2
                || prs.stream().noneMatch(ref -> linksTo(ref, "/pull/") || linksTo(ref, "/merge_requests/"))) {
            return this;
        }
        Map<Boolean, List<Ref>> byIssue =
                prs.stream().collect(Collectors.partitioningBy(ref -> linksTo(ref, "/issues/")));
        return new Attribution(
                byIssue.getOrDefault(false, prs),
                authors,
                commits,
                joined(references, byIssue.getOrDefault(true, List.of())),
                sigs,
                slips,
                rest);
    }

    private static boolean linksTo(Ref ref, String page) {
        return ref.url() != null && ref.url().contains(page);
    }

    /** Whether it has numbers, and all of them link to issues. */
    public boolean hasOnlyIssues() {
        return !prs.isEmpty() && prs.stream().allMatch(ref -> linksTo(ref, "/issues/"));
    }

    /** A number and its address written side by side are one PR. */
    private static void addPr(List<Ref> prs, Ref pr) {
        int last = prs.size() - 1;
        if (last < 0 || !prs.get(last).sameAs(pr)) {
            prs.add(pr);
        } else if (prs.get(last).url() == null) {
            prs.set(last, pr);
        }
    }

    /** This and one that was then found in its rest. */
    public Attribution and(Attribution other) {
        List<Ref> allPrs = new ArrayList<>(prs);
        other.prs.forEach(pr -> addPr(allPrs, pr));
        return new Attribution(
                        allPrs,
                        List.copyOf(new LinkedHashSet<>(joined(authors, other.authors))),
                        joined(commits, other.commits),
                        joined(references, other.references),
                        joined(sigs, other.sigs),
                        joined(slips, other.slips),
                        other.rest)
                .withIssuesApart();
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    /** The same, with its numbers as issues. */
    public Attribution asIssues() {
        return new Attribution(List.of(), authors, commits, joined(references, prs), sigs, slips, rest);
    }

    public Attribution withRest(Text text) {
        return new Attribution(prs, authors, commits, references, sigs, slips, text);
    }

    public boolean isEmpty() {
        return !credits() && commits.isEmpty() && sigs.isEmpty();
    }

    /** Whether it names a PR or an author. */
    public boolean credits() {
        return !prs.isEmpty() || !authors.isEmpty();
    }

    /** Whether it names both, which running text hardly ever does. */
    public boolean isFull() {
        return !prs.isEmpty() && !authors.isEmpty();
    }
}
