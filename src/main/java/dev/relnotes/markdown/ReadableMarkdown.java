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

/** Renders Markdown with commonmark, but without needless escapes such as "1\.23" and "max\_burn". */
public final class ReadableMarkdown {
    public static final List<Extension> EXTENSIONS =
            List.of(StrikethroughExtension.builder().requireTwoTildes(true).build());

    private static final MarkdownRenderer RENDERER =
            MarkdownRenderer.builder().extensions(EXTENSIONS).build();

    /**
     * Matches signs at the start of a text that commonmark would escape with a backslash although they start no list,
     * heading or table there, like "1." in "1.23 is out".
     */
    private static final Pattern NO_BLOCK_START =
            Pattern.compile("(?:--?|##?)(?=\\p{L})|-(?![- ]|$)|#(?![# ]|$)|--(?=[-: ]*+\\|)|\\d++[.)](?! |$)");

    private static final String INSIDE_WORD = "(?<=[\\p{L}\\p{Nd}]_)(?=[\\p{L}\\p{Nd}])";
    private static final String LONE_SIGN = "(?<=.>)|(?<=&)(?![\\p{L}#])|(?<=~)(?<!~~)(?!~)";

    /** Matches a sign that commonmark would escape although it is no markup where it stands, like "_" in max_burn. */
    private static final Pattern HARMLESS = Pattern.compile("(?s)[_>&~](?:" + INSIDE_WORD + "|" + LONE_SIGN + ")");

    /** A link's address with a query, such as "?a=1&b=2", that is safe to write without escaping its "&". */
    private static final Pattern PLAIN_QUERY = Pattern.compile("[^&\\s()<>\\\\]*+&[^;\\s()<>\\\\]*+");

    private ReadableMarkdown() {}

    /** Renders a commonmark syntax tree as Markdown. The tree is modified on the way, so it cannot be used again. */
    public static String render(Node tree) {
        unescape(tree);
        return RENDERER.render(tree);
    }

    /** Returns a commonmark node whose Markdown is written to the output exactly as given, with no escaping. */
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
            // commonmark does not escape a leading "+", which would turn the paragraph into a bullet.
            text.insertBefore(verbatim("\\"));
        }
        Matcher start = NO_BLOCK_START.matcher(literal);
        int copied = 0;
        if (start.lookingAt()) {
            text.insertBefore(verbatim(start.group()));
            copied = start.end();
        }
        Matcher harmless = HARMLESS.matcher(literal);
        while (harmless.find()) {
            text.insertBefore(new Text(literal.substring(copied, harmless.start())));
            text.insertBefore(verbatim(harmless.group()));
            copied = harmless.end();
        }
        text.setLiteral(literal.substring(copied));
    }
}
