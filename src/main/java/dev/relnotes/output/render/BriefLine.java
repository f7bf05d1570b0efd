package dev.relnotes.output.render;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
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
        Node tree = SafeTree.of(brief.place().isEmpty() ? "" : brief.place() + ": ");
        Node line = tree.getFirstChild();
        if (item instanceof Entry entry && !entry.components().isEmpty()) {
            append(line, String.join(", ", entry.components()) + ": ");
        }
        String text = SafeText.shortened(SafeText.line(item.text()).strip(), MAX_TEXT);
        StringBuilder plain = new StringBuilder();
        for (String word : text.split("(?<=[ (,])|(?=[ ),]|\\.(?: |$))", -1)) {
            if (item.subjects().contains(word)) {
                append(line, plain.toString());
                plain.setLength(0);
                line.appendChild(SafeTree.code(word));
            } else {
                plain.append(word);
            }
        }
        append(line, plain.toString());
        List<String> marks = new ArrayList<>(Labels.of(item));
        marks.add("id " + item.id());
        append(line, " (" + String.join("; ", marks) + ")");
        appendHits(item, line);
        return tree;
    }

    /** Places only: nothing from inside the user's files is shown. */
    static void appendHits(Item item, Node paragraph) {
        List<String> places = item.hits().stream()
                .map(hit -> hit.file() + ":" + hit.line())
                .distinct()
                .toList();
        if (!places.isEmpty() && paragraph.getFirstChild() != null) {
            paragraph.appendChild(new SoftLineBreak());
        }
        for (int i = 0; i < Math.min(places.size(), MOST_PLACES); i++) {
            append(paragraph, i == 0 ? "in your files: " : ", ");
            paragraph.appendChild(SafeTree.code(SafeText.line(places.get(i))));
        }
        if (places.size() > MOST_PLACES) {
            append(paragraph, " and " + (places.size() - MOST_PLACES) + " more");
        }
    }

    private static void append(Node paragraph, String text) {
        SafeTree.children(SafeTree.of(text).getFirstChild()).forEach(paragraph::appendChild);
    }
}
