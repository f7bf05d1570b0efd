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
 * Parses the Markdown of release notes into a syntax tree that holds only text, code, lists and web links. The input is
 * not trusted, so no HTML, image, heading, script address or mention of a user survives.
 */
public final class SafeTree {

    private static final int MAX_DEPTH = 64;
    private static final Parser PARSER = Parser.builder()
            .enabledBlockTypes(Set.of(FencedCodeBlock.class, ListBlock.class))
            .maxOpenBlockParsers(2 * MAX_DEPTH + 2)
            .maxInlineNesting(MAX_DEPTH)
            .extensions(ReadableMarkdown.EXTENSIONS)
            .build();

    private static final String URL = "https?://[^\\s<>]*[^\\s<>.,;:!?)'\"]";
    private static final String ADDRESS = "(?<address>" + URL + ")";
    /** A source such as helm:https://charts.example.com/rocket is no web page, so it is set as code and not linked. */
    private static final String CHART_SOURCE = "\\bhelm:" + URL;

    private static final String MENTION = "(?<![A-Za-z0-9])@[A-Za-z0-9][\\w/-]*+";
    private static final String REPOSITORY_HASH = "(?<![\\w./-])[\\w.-]++/[\\w.-]++#";
    private static final String ISSUE = "(?:" + REPOSITORY_HASH + "|(?<![A-Za-z0-9])(?:#|GH-))(?<number>\\d{1,9})\\b";
    /**
     * Matches the plain text that GitHub turns into a link or a notification: a web address, "@ada", "#12" or
     * "acme/rocket#12".
     */
    private static final Pattern ACTIVE = Pattern.compile(CHART_SOURCE + "|" + ADDRESS + "|" + MENTION + "|" + ISSUE);

    private final Map<Integer, @Nullable String> urls = new HashMap<>();

    private SafeTree(List<Ref> references) {
        references.forEach(ref -> urls.putIfAbsent(ref.number(), ref.url()));
    }

    /**
     * Builds a safe Markdown tree for a change, starting with a paragraph of its text. Emphasis in that text is
     * dropped, because the output reserves bold for labels.
     */
    public static Node of(Entry entry) {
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

    public static Node of(Note note) {
        Node tree = PARSER.parse(note.markdown());
        new SafeTree(List.of()).clean(tree, false);
        return tree.getFirstChild() == null ? of(note.text()) : tree;
    }

    public static Node of(String text) {
        Node tree = new Document();
        tree.appendChild(paragraph(text));
        new SafeTree(List.of()).clean(tree, false);
        return tree;
    }

    public static boolean isWebAddress(@Nullable String url) {
        return url != null
                && (url.startsWith("https://") || url.startsWith("http://"))
                && url.chars().noneMatch(c -> c <= ' ');
    }

    public static Node link(String text, @Nullable String url) {
        if (!isWebAddress(url)) {
            return code(text);
        }
        Link link = new Link(url, null);
        link.appendChild(new Text(text));
        return link;
    }

    public static Node code(String text) {
        return new Code(text.isBlank() ? "?" : text.replace('\n', ' ').replace('\r', ' '));
    }

    private static Paragraph paragraph(String text) {
        Paragraph paragraph = new Paragraph();
        paragraph.appendChild(new Text(text));
        return paragraph;
    }

    public static String plain(Node parent) {
        StringBuilder out = new StringBuilder();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Text text) {
                out.append(text.getLiteral());
            } else if (node instanceof Code code) {
                out.append(code.getLiteral());
            } else {
                out.append(node instanceof SoftLineBreak ? " " : plain(node));
            }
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
            if (node instanceof Link link) {
                relink(node, link.getDestination(), inLink);
            } else if (node instanceof Image image) {
                relink(node, image.getDestination(), inLink);
            } else if (node instanceof HtmlInline html) {
                replace(node, new Text(html.getLiteral()));
            } else if (node instanceof Code code && code.getLiteral().contains("##[")) {
                // A CI runner takes "##[" for a command. The backslash that escapes it would be visible inside a
                // Markdown code span, so the span is turned into plain text.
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

    /** Turns "@ada" into code, which notifies nobody, and "#12" into a link, or into code if it has no address. */
    private void defuse(Text node) {
        String text = node.getLiteral();
        Matcher active = ACTIVE.matcher(text);
        int copied = 0;
        while (active.find()) {
            String number = active.group("number");
            String url = number == null ? active.group("address") : urls.get(Integer.parseInt(number));
            node.insertBefore(new Text(text.substring(copied, active.start())));
            node.insertBefore(link(active.group(), url));
            copied = active.end();
        }
        node.setLiteral(text.substring(copied));
    }

    /** Merges neighbouring texts and code spans. Written side by side, `a` and `b` would parse as the span a``b. */
    public static void joinNeighbours(Node parent) {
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

    /**
     * Appends Markdown nodes as a comma-separated list, with the text {@code before} in front and {@code after} behind.
     * If there are no nodes, it appends nothing at all.
     */
    public static void appendList(Node parent, String before, List<Node> nodes, String after) {
        String separator = before;
        for (Node node : nodes) {
            parent.appendChild(new Text(separator));
            parent.appendChild(node);
            separator = ", ";
        }
        if (!nodes.isEmpty()) {
            parent.appendChild(new Text(after));
        }
    }

    public static void appendText(Node parent, String text) {
        children(of(text).getFirstChild()).forEach(parent::appendChild);
    }

    public static List<Node> children(Node parent) {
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
