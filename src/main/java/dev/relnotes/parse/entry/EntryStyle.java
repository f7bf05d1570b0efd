package dev.relnotes.parse.entry;

import dev.relnotes.outline.Text;
import dev.relnotes.parse.attribution.AttributionStyle;
import dev.relnotes.parse.words.Components;
import java.util.List;

/**
 * Says how a format of release notes names the component that an entry is about, such as "agent" in "agent: Add fins".
 */
public interface EntryStyle extends AttributionStyle {
    /**
     * Returns the components that the words before an entry's colon name, such as "agent" in "agent: Add fins". The
     * list is empty if those words are part of the sentence.
     */
    default List<String> componentsInPrefix(Text prefix) {
        return Components.inPrefix(prefix);
    }

    /** Returns the components that "agent" names in "[agent] Add fins", "agent - Add fins" or "`agent` Add fins". */
    default List<String> componentsInLabel(Text label) {
        return Components.inPrefix(label);
    }

    /** Returns the components in the brackets of "(agent, cli) Add fins", or none if the brackets hold a remark. */
    default List<String> componentsInBrackets(String list) {
        return Components.inBrackets(list);
    }
}
