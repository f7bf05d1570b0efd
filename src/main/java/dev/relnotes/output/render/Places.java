package dev.relnotes.output.render;

import dev.relnotes.model.Item;
import java.util.List;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;

/**
 * Writes, in the full Markdown output, the places where the user's files have the flags or keys that a change mentions.
 */
final class Places {
    private static final int MOST_PLACES = 5;

    private Places() {}

    /**
     * Lists each of a change's matches in the user's files as file:line. The text of those lines is never shown, as it
     * may hold a secret.
     */
    static void append(Item item, Node paragraph) {
        List<String> places = item.hits().stream()
                .map(hit -> hit.file() + ":" + hit.line())
                .distinct()
                .toList();
        if (!places.isEmpty() && paragraph.getFirstChild() != null) {
            paragraph.appendChild(new SoftLineBreak());
        }
        List<Node> shown = places.stream()
                .limit(MOST_PLACES)
                .map(SafeText::line)
                .map(SafeTree::code)
                .toList();
        int more = places.size() - shown.size();
        SafeTree.appendList(paragraph, "in your files: ", shown, more > 0 ? " and " + more + " more" : "");
    }
}
