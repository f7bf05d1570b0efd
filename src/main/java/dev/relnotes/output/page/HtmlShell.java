package dev.relnotes.output.page;

import dev.relnotes.util.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;

/** Builds the empty page, with its style and script inline and a Content-Security-Policy that allows nothing else. */
final class HtmlShell {
    /**
     * The JavaScript files of the HTML page. They are joined into one script in this order, so each may use what an
     * earlier one declares.
     */
    private static final List<String> SCRIPTS =
            List.of("items.js", "filter.js", "facets.js", "results.js", "address.js", "copy.js", "start.js");

    private HtmlShell() {}

    static Document titled(String title) throws IOException {
        String style = resource("page.css");
        String script = script();
        Document page = Jsoup.parse(resource("page.html"));
        page.outputSettings().prettyPrint(false);
        page.select("title, h1").forEach(element -> element.text(title));
        page.expectFirst("style").appendChild(new DataNode(style));
        page.expectFirst("script").appendChild(new DataNode(script));
        page.expectFirst("meta[http-equiv]")
                .attr(
                        "content",
                        "default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s"
                                .formatted(hash(style), hash(script)));
        return page;
    }

    private static String script() throws IOException {
        StringBuilder script = new StringBuilder("\"use strict\";\n");
        for (String name : SCRIPTS) {
            script.append(resource(name));
        }
        return script.toString();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = HtmlShell.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String hash(String source) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Digests.sha256(source)) + "'";
    }
}
