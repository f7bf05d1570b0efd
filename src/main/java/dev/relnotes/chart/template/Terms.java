package dev.relnotes.chart.template;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The set of possible values of an expression in a Helm template. For {@code .Values.old | default .Values.new}, the
 * set holds both keys.
 */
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

    /**
     * Returns the union of two sets of possible values. If the other set adds nothing, the result is this same object.
     */
    Terms or(Terms other) {
        if (all.containsAll(other.all)) {
            return this;
        }
        return all.isEmpty() ? other : union(List.of(this, other));
    }

    /** Returns the expression's possible value if there is exactly one and it is of the given class. */
    <T extends Term> Optional<T> only(Class<T> type) {
        if (all.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(all.iterator().next()).filter(type::isInstance).map(type::cast);
    }

    /**
     * Returns each possible value of a template expression as a string, with {@link Term.Text#HOLE} in place of any
     * part that is not known.
     */
    Set<Term.Text> texts() {
        Term.Text hole = new Term.Text(String.valueOf(Term.Text.HOLE));
        Set<Term.Text> texts = new LinkedHashSet<>();
        for (Term term : all) {
            texts.add(term instanceof Term.Text text ? text : hole);
        }
        return texts.isEmpty() ? Set.of(hole) : texts;
    }
}
