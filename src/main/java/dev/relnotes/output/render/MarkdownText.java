package dev.relnotes.output.render;

import dev.relnotes.markdown.ReadableMarkdown;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.BulletList;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/** Renders Markdown text from the syntax trees that {@link SafeTree} has cleaned of unsafe content. */
public final class MarkdownText {
    private static final Pattern GITHUB_THREAD =
            Pattern.compile("(?i)^https?://(?:www\\.)?github\\.com(?=/[^/]++/[^/]++/(?:pull|issues|discussions)/\\d)");

    private MarkdownText() {}

    /** Plain text as Markdown on one line, with whatever would be markup escaped. */
    public static String inline(String text) {
        return render(withoutBacklinks(SafeTree.of(SafeText.line(text).strip())))
                .strip();
    }

    /** Renders a Markdown syntax tree as one item of a bullet list. */
    public static String listItem(Node tree) {
        List<Node> blocks = SafeTree.children(tree);
        Node item = new ListItem();
        blocks.forEach(item::appendChild);
        BulletList list = new BulletList();
        list.setMarker("-");
        list.setTight(blocks.size() == 1 || (blocks.size() == 2 && blocks.get(1) instanceof BulletList));
        list.appendChild(item);
        tree.appendChild(list);
        return render(tree);
    }

    /**
     * Points the tree's links to GitHub's issues and pull requests at redirect.github.com. When a comment links to an
     * issue directly, GitHub adds a line to that issue's timeline, for everyone who follows it to see.
     */
    public static Node withoutBacklinks(Node tree) {
        if (tree instanceof Link link) {
            link.setDestination(
                    GITHUB_THREAD.matcher(link.getDestination()).replaceFirst("https://redirect.github.com"));
        }
        SafeTree.children(tree).forEach(MarkdownText::withoutBacklinks);
        return tree;
    }

    static String render(Node tree) {
        defuseCommands(tree);
        return ReadableMarkdown.render(tree);
    }

    /** Text that ends in "##" before a link would give "##[", a CI runner's command, so one hash becomes an entity. */
    private static void defuseCommands(Node parent) {
        for (Node node : SafeTree.children(parent)) {
            defuseCommands(node);
            if (node instanceof Text text && text.getLiteral().endsWith("##") && node.getNext() instanceof Link) {
                text.setLiteral(text.getLiteral().substring(0, text.getLiteral().length() - 1));
                node.insertAfter(ReadableMarkdown.verbatim("&#35;"));
            }
        }
    }
}
