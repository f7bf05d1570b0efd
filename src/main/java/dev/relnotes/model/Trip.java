package dev.relnotes.model;

import java.util.List;

/**
 * An entry or a note that trips a gate.
 *
 * @param reasons the words of the gate that it matches
 */
public record Trip(Release release, int line, String text, List<Ref> prs, List<String> reasons, String id) {
    public Trip(Release release, int line, String text, List<Ref> prs, List<String> reasons) {
        this(release, line, text, prs, reasons, Ids.of(text));
    }

    public Trip {
        prs = List.copyOf(prs);
        reasons = List.copyOf(reasons);
    }
}
