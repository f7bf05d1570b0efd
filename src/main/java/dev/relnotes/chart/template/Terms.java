package dev.relnotes.chart.template;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All that an expression may stand for. After {@code .Values.old | default .Values.new} that is either key. */
record Terms(Set<Term> all) {
    static final Terms NONE = new Terms(Set.of());
    static final Terms UNKNOWN = of(Term.Simple.UNKNOWN);
    static final Terms TRUE = of(Term.Simple.TRUE);
    static final Terms FALSE = of(Term.Simple.FALSE);

    static Terms of(Term term) {
        return new Terms(Set.of(term));
    }

    static Terms text(String text) {
        return of(new Term.Text(text));
    }

    static Terms union(Collection<Terms> alternatives) {
        Set<Term> all = new LinkedHashSet<>();
        alternatives.forEach(terms -> all.addAll(terms.all));
        return new Terms(all);
    }

    /** Returns this very object if the other adds nothing. */
    Terms or(Terms other) {
        if (all.containsAll(other.all)) {
            return this;
        }
        return all.isEmpty() ? other : union(List.of(this, other));
    }

    /** The term, if there is exactly one and it has this type. */
    <T extends Term> Optional<T> only(Class<T> type) {
        if (all.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(all.iterator().next()).filter(type::isInstance).map(type::cast);
    }

    /** Each alternative as a string, in which what is not spelled out is a {@link Term.Text#HOLE}. */
    Set<Term.Text> texts() {
        Term.Text hole = new Term.Text(String.valueOf(Term.Text.HOLE));
        Set<Term.Text> texts = new LinkedHashSet<>();
        for (Term term : all) {
            texts.add(term instanceof Term.Text text ? text : hole);
        }
        return texts.isEmpty() ? Set.of(hole) : texts;
    }
}
