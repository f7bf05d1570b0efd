package dev.relnotes.output.render;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.util.Excerpts;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;

/** An item on one line, and the line that says where the user's files mention it. */
final class BriefLine {
    private static final int MAX_TEXT = 180;
    private static final int MOST_PLACES = 5;

    private BriefLine() {}

    static Node of(Part.Brief brief) {
        Item item = brief.item();
        Node tree = SafeTree.of(Words.around("", brief.place(), ": "));
        Node line = tree.getFirstChild();
        if (item instanceof Entry entry && !entry.components().isEmpty()) {
            SafeTree.appendText(line, String.join(", ", entry.components()) + ": ");
        }
        String text = Excerpts.shortened(SafeText.line(item.text()).strip(), MAX_TEXT);
        for (String word : text.split("(?<=[ (,])|(?=[ ),]|\\.(?: |$))", -1)) {
            if (item.subjects().contains(word)) {
                line.appendChild(SafeTree.code(word));
            } else {
                SafeTree.appendText(line, word);
            }
        }
        SafeTree.joinNeighbours(line);
        List<String> marks = new ArrayList<>(Labels.of(item));
        marks.add("id " + item.id());
        SafeTree.appendText(line, " (" + String.join("; ", marks) + ")");
        appendHits(item, line);
        return tree;
    }

    /** Lists each hit as file:line. The text of those lines is never shown, as it may hold a secret. */
    static void appendHits(Item item, Node paragraph) {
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
