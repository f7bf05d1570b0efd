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

/** An entry's PRs and authors as links. A bare "#1" would link to the wrong repository, and a bare "@a" would notify. */
final class Credits {
    private static final Pattern LOGIN = Pattern.compile("[\\w-]++");
    private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{M} .'’-]*\\p{L}");
    private static final Pattern HOST = Pattern.compile("https?://[^/]++/");

    private Credits() {}

    /** Appends " (#1, @a)" to a paragraph, and says whether there was anything to append. */
    static boolean append(Row row, Node paragraph) {
        List<Node> credits = new ArrayList<>();
        String host = "https://github.com/";
        for (Ref pr : row.entry().prs()) {
            boolean foreign = pr.repo() != null
                    && row.project() != null
                    && row.project().contains("/")
                    && !pr.repo().equalsIgnoreCase(row.project());
            credits.add(SafeTree.link((foreign ? pr.repo() : "") + "#" + pr.number(), pr.url()));
            Matcher own = HOST.matcher(Table.orEmpty(pr.url()));
            host = own.lookingAt() ? own.group() : host;
        }
        for (String author : row.entry().authors()) {
            credits.add(
                    LOGIN.matcher(author).matches() ? SafeTree.link("@" + author, host + author) : plainName(author));
        }
        for (int i = 0; i < credits.size(); i++) {
            paragraph.appendChild(new Text(i == 0 ? " (" : ", "));
            paragraph.appendChild(credits.get(i));
        }
        if (!credits.isEmpty()) {
            paragraph.appendChild(new Text(")"));
        }
        return !credits.isEmpty();
    }

    /** Emphasis, which the entry's own words never have, lets the name be read back. */
    private static Node plainName(String name) {
        if (!PLAIN_NAME.matcher(name).matches()) {
            return SafeTree.code("@" + name);
        }
        Node emphasis = new Emphasis("*");
        emphasis.appendChild(new Text(name));
        return emphasis;
    }
}
