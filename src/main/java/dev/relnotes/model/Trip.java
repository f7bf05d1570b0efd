package dev.relnotes.model;

import java.util.List;

/**
 * An entry or urgent note that trips a gate.
 *
 * @param reasons the words of the gate that it matches
 */
public record Trip(Release release, int line, String text, List<Ref> prs, List<String> reasons) {
    public Trip {
        prs = List.copyOf(prs);
        reasons = List.copyOf(reasons);
    }
}
