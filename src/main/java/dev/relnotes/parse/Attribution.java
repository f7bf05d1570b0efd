package dev.relnotes.parse;

import dev.relnotes.model.Ref;
import dev.relnotes.model.Warning;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Who made an entry, and where: collected from the tokens at one of its ends. */
final class Attribution {
    final List<Ref> prs = new ArrayList<>(1);
    final List<String> authors = new ArrayList<>(1);
    final List<String> commits = new ArrayList<>(0);
    /** Issues that it says it closes. */
    final List<Ref> references = new ArrayList<>(0);

    final List<String> sigs = new ArrayList<>(0);
    final List<Token.Slip> slips = new ArrayList<>(0);
    /** The text that it was taken from, without it. */
    Text rest;

    Attribution(Text rest) {
        this.rest = rest;
    }

    void add(List<Token> tokens) {
        Set<String> seen = new HashSet<>();
        for (Token token : tokens) {
            if (token.ref() != null) {
                addPr(token.ref());
            } else if (token.type() == Token.Type.COMMIT) {
                commits.add(token.value());
            } else if ((token.type() == Token.Type.AUTHOR || token.type() == Token.Type.NAME)
                    && seen.add(token.value())) {
                authors.add(token.value());
            }
            if (token.slip() != null) {
                slips.add(token.slip());
            }
        }
    }

    /** A number and its address written side by side are one PR. */
    void addPr(Ref pr) {
        int last = prs.size() - 1;
        if (last < 0 || !prs.get(last).sameAs(pr)) {
            prs.add(pr);
        } else if (prs.get(last).url() == null) {
            prs.set(last, pr);
        }
    }

    void addAll(Attribution other) {
        for (Ref pr : other.prs) {
            addPr(pr);
        }
        other.authors.removeAll(new HashSet<>(authors));
        authors.addAll(other.authors);
        commits.addAll(other.commits);
        references.addAll(other.references);
        sigs.addAll(other.sigs);
        slips.addAll(other.slips);
    }

    void slip(String message) {
        slips.add(new Token.Slip(Warning.Rule.ATTRIBUTION, message));
    }

    boolean isEmpty() {
        return !credits() && commits.isEmpty() && sigs.isEmpty();
    }

    /** Whether it names a PR or an author. */
    boolean credits() {
        return !prs.isEmpty() || !authors.isEmpty();
    }

    /** Whether it names both, which running text hardly ever does. */
    boolean isFull() {
        return !prs.isEmpty() && !authors.isEmpty();
    }
}
