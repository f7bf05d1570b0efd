package dev.relnotes.markdown;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.renderer.markdown.MarkdownRenderer;

/** Commonmark's renderer, less the escapes that change nothing: "1\.23" and "max\_burn" are hard to read in a terminal. */
public final class ReadableMarkdown {
    public static final List<Extension> EXTENSIONS =
            List.of(StrikethroughExtension.builder().requireTwoTildes(true).build());

    private static final MarkdownRenderer RENDERER =
            MarkdownRenderer.builder().extensions(EXTENSIONS).build();

    /** Signs that the renderer escapes, in the places where they mean nothing. */
    private static final Pattern HARMLESS = Pattern.compile(
            "(?=[-#_>&~\\d])(?:^(?:--?|##?)(?=\\p{L})|^-(?![- ]|$)|^#(?![# ]|$)|^--(?=[-: ]*+\\|)|^\\d++[.)](?! |$)"
                    + "|(?<=[\\p{L}\\p{Nd}])_(?=[\\p{L}\\p{Nd}])|(?<!^)>|&(?![\\p{L}#])|(?<!~)~(?!~))");

    /** An address whose "&" cannot start an entity, and that has nothing else to escape. */
    private static final Pattern PLAIN_QUERY = Pattern.compile("[^&\\s()<>\\\\]*+&[^;\\s()<>\\\\]*+");

    private ReadableMarkdown() {}

    /** Renders the tree, and uses it up. */
    public static String render(Node tree) {
        unescape(tree);
        return RENDERER.render(tree);
    }

    /** A node that is written exactly as given. */
    public static Node verbatim(String markdown) {
        HtmlInline node = new HtmlInline();
        node.setLiteral(markdown);
        return node;
    }

    private static void unescape(Node parent) {
        for (Node node = parent.getFirstChild(), next; node != null; node = next) {
            next = node.getNext();
            unescape(node);
            if (node instanceof Text text) {
                unescapeText(text);
            } else if (node instanceof Link link
                    && PLAIN_QUERY.matcher(link.getDestination()).matches()) {
                unescapeQuery(link);
            }
        }
    }

    private static void unescapeQuery(Link link) {
        boolean afterBang =
                link.getPrevious() instanceof Text text && text.getLiteral().endsWith("!");
        if (!afterBang) {
            link.insertBefore(verbatim("["));
            while (link.getFirstChild() != null) {
                link.insertBefore(link.getFirstChild());
            }
            link.insertBefore(verbatim("](" + link.getDestination() + ")"));
            link.unlink();
        }
    }

    private static void unescapeText(Text text) {
        String literal = text.getLiteral();
        boolean opensParagraph = text.getPrevious() == null && text.getParent() instanceof Paragraph;
        if (opensParagraph && (literal.startsWith("+ ") || literal.startsWith("++"))) {
            // The one bullet sign that the renderer would leave as it is.
            text.insertBefore(verbatim("\\"));
        }
        if (!mayHaveHarmlessSign(literal)) {
            return;
        }
        Matcher harmless = HARMLESS.matcher(literal);
        int copied = 0;
        while (harmless.find()) {
            text.insertBefore(new Text(literal.substring(copied, harmless.start())));
            text.insertBefore(verbatim(harmless.group()));
            copied = harmless.end();
        }
        text.setLiteral(literal.substring(copied));
    }

    /** Most texts have none, and this is much quicker than the pattern. */
    private static boolean mayHaveHarmlessSign(String literal) {
        return !literal.isEmpty() && "-#0123456789".indexOf(literal.charAt(0)) >= 0
                || literal.indexOf('_') >= 0
                || literal.indexOf('>') >= 0
                || literal.indexOf('&') >= 0
                || literal.indexOf('~') >= 0;
    }
}
