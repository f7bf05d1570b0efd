package dev.relnotes.output.render;

import dev.relnotes.model.Ref;
import dev.relnotes.model.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Node;
import org.commonmark.node.Text;

/**
 * Writes an entry's pull requests and authors as links. In a comment on GitHub, a bare "#12" would link to the reader's
 * own repository, and a bare "@ada" would notify her.
 */
public final class Credits {
    private static final Pattern LOGIN = Pattern.compile("[\\w-]++");
    private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{M} .'’-]*\\p{L}");
    private static final Pattern HOST = Pattern.compile("https?://[^/]++/");

    private Credits() {}

    /**
     * Appends a change's pull requests and authors to a paragraph, as in " (#12, @ada)", and returns whether there were
     * any.
     */
    public static boolean append(Row row, Node paragraph) {
        List<Node> credits = new ArrayList<>();
        String host = "https://github.com/";
        for (Ref pr : row.entry().prs()) {
            boolean foreign = pr.repo() != null
                    && row.project() != null
                    && row.project().contains("/")
                    && !pr.repo().equalsIgnoreCase(row.project());
            credits.add(SafeTree.link((foreign ? pr.repo() : "") + "#" + pr.number(), pr.url()));
            Matcher own = HOST.matcher(Table.orEmpty(pr.url()));
            if (own.lookingAt()) {
                host = own.group();
            }
        }
        for (String author : row.entry().authors()) {
            credits.add(
                    LOGIN.matcher(author).matches() ? SafeTree.link("@" + author, host + author) : plainName(author));
        }
        SafeTree.appendList(paragraph, " (", credits, ")");
        return !credits.isEmpty();
    }

    /**
     * Formats an author who is not given by a login. A full name is set in italics, which a change's own text never is,
     * so that relnotes can tell the two apart when it parses its own Markdown.
     */
    private static Node plainName(String name) {
        if (!PLAIN_NAME.matcher(name).matches()) {
            return SafeTree.code("@" + name);
        }
        Node emphasis = new Emphasis("*");
        emphasis.appendChild(new Text(name));
        return emphasis;
    }
}
