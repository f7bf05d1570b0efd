package dev.relnotes.chart.template;

import java.util.ArrayList;
import java.util.List;

/**
 * The variables of one call of a Go template. A variable that is declared later hides an earlier one of the same name.
 */
final class Variables {
    private final List<String> names = new ArrayList<>();
    private final List<Terms> values = new ArrayList<>();
    private final Budget budget;

    Variables(Budget budget) {
        this.budget = budget;
    }

    void declare(String name, Terms value) {
        names.add(name);
        values.add(value);
    }

    void assign(String name, Terms value) {
        int position = positionOf(name);
        if (position >= 0) {
            values.set(position, value);
        }
    }

    Terms get(String name) {
        int position = positionOf(name);
        return position < 0 ? Terms.UNKNOWN : values.get(position);
    }

    private int positionOf(String name) {
        budget.spend(names.size() / 16);
        return names.lastIndexOf(name);
    }

    int count() {
        return names.size();
    }

    /**
     * Keeps the first {@code count} variables of a Go template and forgets those declared later, as the end of a block
     * does.
     */
    void keep(int count) {
        names.subList(count, names.size()).clear();
        values.subList(count, values.size()).clear();
    }

    /** Returns a copy of the possible values that each of the template's variables has at this point. */
    List<Terms> snapshot() {
        budget.spend(values.size());
        return List.copyOf(values);
    }

    void restore(List<Terms> snapshot) {
        for (int i = 0; i < values.size(); i++) {
            values.set(i, snapshot.get(i));
        }
    }

    /**
     * Adds to each template variable's possible values those that it had in an earlier copy, as is needed where the two
     * branches of an {@code if} meet again.
     */
    void join(List<Terms> snapshot) {
        for (int i = 0; i < values.size(); i++) {
            Terms both = values.get(i).or(snapshot.get(i));
            budget.spend(both.all().size());
            values.set(i, both);
        }
    }
}
