package dev.relnotes.model;

import java.util.List;

/**
 * A change or a note that fails the {@code --fail-on} check.
 *
 * @param reasons the values of {@code --fail-on} that it matches, such as "breaking"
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
