package dev.relnotes.parse.entry;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.AttributionStyle;
import dev.relnotes.parse.words.Components;
import java.util.List;

/** What a format lets stand in front of an entry. */
public interface EntryStyle extends AttributionStyle {
    /** The components that {@code prefix: text} names; none if the prefix is the entry's own words. */
    default List<String> componentsInPrefix(Text prefix) {
        return Components.inPrefix(prefix);
    }

    /** The components that {@code [name] text}, {@code name - text} or a leading code span names; none if it is words. */
    default List<String> componentsInLabel(Text label) {
        return Components.inPrefix(label);
    }

    /** The components that {@code (a, b) text} names; none if the brackets are a remark. */
    default List<String> componentsInBrackets(String list) {
        return Components.inBrackets(list);
    }
}
