package dev.relnotes.output.render;

import dev.relnotes.markdown.ReadableMarkdown;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Note;
import dev.relnotes.model.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.Document;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Turns the Markdown in the model into a tree that holds only text, code, lists and web links. Stored JSON can hold
 * anything, so nothing is trusted: no HTML, image, heading, script address or mention survives.
 */
final class SafeTree {

    private static final int MAX_DEPTH = 64;
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of(FencedCodeBlock.class, ListBlock.class))
            .maxOpenBlockParsers(2 * MAX_DEPTH + 2)
            .maxInlineNesting(MAX_DEPTH)
            .extensions(ReadableMarkdown.EXTENSIONS)
            .build();
    /** What GitHub would make a link or a notification of. */
    private static final Pattern ACTIVE = Pattern.compile(
            "(https?://[^\\s<>]*[^\\s<>.,;:!?)'\"])|(?<![A-Za-z0-9])@[A-Za-z0-9][\\w/-]*+|(?:(?<![\\w./-])[\\w.-]++/[\\w.-]++#|(?<![A-Za-z0-9])(?:#|GH-))(\\d{1,9})\\b");

    private final Map<Integer, @Nullable String> urls = new HashMap<>();

    private SafeTree(List<Ref> references) {
        references.forEach(ref -> urls.putIfAbsent(ref.number(), ref.url()));
    }

    /** The first child is a paragraph with exactly the entry's text, and no emphasis: bold marks what relnotes adds. */
    static Node of(Entry entry) {
        Node tree = PARSER.parse(entry.markdown());
        if (!(tree.getFirstChild() instanceof Paragraph first) || !plain(first).equals(entry.text())) {
            tree = new Document();
            tree.appendChild(paragraph(entry.text()));
            for (String detail : entry.details()) {
                tree.appendChild(paragraph(detail));
            }
        }
        unwrapEmphasis(tree.getFirstChild());
        new SafeTree(entry.references()).clean(tree, false);
        return tree;
    }

    static Node of(Note note) {
        Node tree = PARSER.parse(note.markdown());
        new SafeTree(List.of()).clean(tree, false);
        return tree.getFirstChild() == null ? of(note.text()) : tree;
    }

    static Node of(String text) {
        Node tree = new Document();
        tree.appendChild(paragraph(text));
        new SafeTree(List.of()).clean(tree, false);
        return tree;
    }

    static boolean isWebAddress(@Nullable String url) {
        return url != null
                && (url.startsWith("https://") || url.startsWith("http://"))
                && url.chars().noneMatch(c -> c <= ' ');
    }

    static Node link(String text, @Nullable String url) {
        if (!isWebAddress(url)) {
            return code(text);
        }
        Link link = new Link(url, null);
        link.appendChild(new Text(text));
        return link;
    }

    static Node code(String text) {
        return new Code(text.isBlank() ? "?" : text.replace('\n', ' ').replace('\r', ' '));
    }

    private static Paragraph paragraph(String text) {
        Paragraph paragraph = new Paragraph();
        paragraph.appendChild(new Text(text));
        return paragraph;
    }

    private static String plain(Node parent) {
        StringBuilder out = new StringBuilder();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            out.append(
                    node instanceof Text text
                            ? text.getLiteral()
                            : node instanceof Code code
                                    ? code.getLiteral()
                                    : node instanceof SoftLineBreak ? " " : plain(node));
        }
        return out.toString();
    }

    private static void unwrapEmphasis(Node parent) {
        for (Node node : children(parent)) {
            unwrapEmphasis(node);
            if (node instanceof Emphasis || node instanceof StrongEmphasis) {
                unwrap(node);
            }
        }
    }

    private void clean(Node parent, boolean inLink) {
        for (Node node : children(parent)) {
            if (node instanceof Link || node instanceof Image) {
                relink(
                        node,
                        node instanceof Link link ? link.getDestination() : ((Image) node).getDestination(),
                        inLink);
            } else if (node instanceof HtmlInline html) {
                replace(node, new Text(html.getLiteral()));
            } else if (node instanceof Code code && code.getLiteral().contains("##[")) {
                // Only outside code can the bracket be escaped, and a CI runner not take it for a command.
                replace(node, new Text(code.getLiteral()));
            } else if (node instanceof HardLineBreak) {
                replace(node, new SoftLineBreak());
            } else if (node instanceof LinkReferenceDefinition) {
                node.unlink();
            } else if (node instanceof FencedCodeBlock code) {
                code.setInfo("");
            } else {
                clean(node, inLink);
            }
        }
        joinNeighbours(parent);
        for (Node node : children(parent)) {
            if (node instanceof Text text) {
                text.setLiteral(text.getLiteral().replace('\n', ' ').replace('\r', ' '));
                if (!inLink) {
                    defuse(text);
                }
            }
        }
        joinNeighbours(parent);
    }

    private void relink(Node node, String url, boolean inLink) {
        boolean kept = !inLink && isWebAddress(url);
        clean(node, kept || inLink);
        if (kept) {
            Link link = new Link(url, null);
            children(node).forEach(link::appendChild);
            replace(node, link);
        } else {
            unwrap(node);
        }
    }

    /** A mention becomes code, so that nobody is notified; a number becomes its link, or code if that is unknown. */
    private void defuse(Text node) {
        String text = node.getLiteral();
        if (!text.contains("@") && !text.contains("#") && !text.contains("://") && !text.contains("GH-")) {
            return;
        }
        Matcher active = ACTIVE.matcher(text);
        int copied = 0;
        while (active.find()) {
            String url = active.group(2) == null ? active.group(1) : urls.get(Integer.parseInt(active.group(2)));
            node.insertBefore(new Text(text.substring(copied, active.start())));
            node.insertBefore(link(active.group(), url));
            copied = active.end();
        }
        node.setLiteral(text.substring(copied));
    }

    /** Two code spans side by side would read back as one with backticks in it. */
    static void joinNeighbours(Node parent) {
        for (Node node : children(parent)) {
            if (node instanceof Text text && text.getLiteral().isEmpty()) {
                node.unlink();
            } else if (node instanceof Text text && node.getPrevious() instanceof Text before) {
                before.setLiteral(before.getLiteral() + text.getLiteral());
                node.unlink();
            } else if (node instanceof Code code && node.getPrevious() instanceof Code before) {
                before.setLiteral(before.getLiteral() + code.getLiteral());
                node.unlink();
            }
        }
    }

    static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            children.add(node);
        }
        return children;
    }

    private static void replace(Node node, Node replacement) {
        node.insertBefore(replacement);
        node.unlink();
    }

    private static void unwrap(Node node) {
        children(node).forEach(node::insertBefore);
        node.unlink();
    }
}
