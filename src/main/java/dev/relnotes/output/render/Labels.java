package dev.relnotes.output.render;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Risk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The labels beside an item, such as "security fix". A label that would repeat its section's heading is left out. */
public final class Labels {
    private Labels() {}

    /**
     * Returns a change's labels with its kind, such as "fix", in front. This is for sections whose heading does not
     * give the kind.
     */
    static List<String> withKind(Entry entry) {
        return Stream.concat(Stream.of(entry.kind().id()), of(entry).stream()).toList();
    }

    public static List<String> of(Item item) {
        List<String> labels = new ArrayList<>();
        Harm section = Harm.of(item);
        if (item.breaking() && section != Harm.BREAKING) {
            labels.add("breaking");
        }
        if (item.security() && section != Harm.SECURITY) {
            labels.add("security fix");
        }
        if (!item.risks().isEmpty()) {
            labels.add("risk: " + item.risks().stream().map(Risk::id).collect(Collectors.joining(", ")));
        }
        if (item instanceof Entry entry && entry.audience() != null) {
            labels.add("for: " + entry.audience());
        }
        if (item.accepted()) {
            labels.add("accepted");
        }
        return labels;
    }
}
