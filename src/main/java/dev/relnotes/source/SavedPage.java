package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.util.Urls;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Range;
import org.jsoup.parser.Parser;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/** A saved HTML page: one GitHub release, the list of releases, or any other page of notes. */
record SavedPage(String origin, String html) {
    private static final Pattern TITLE =
            Pattern.compile("(?:Release (.+) · |Releases · )([\\w.-]+/[\\w.-]+)(?: · GitHub)?");
    private static final String BODY = ".markdown-body";
    private static final String TAG_LINK = "a[href*=/releases/tag/]";

    static List<Document> documents(String origin, String html) {
        org.jsoup.nodes.Document page =
                Jsoup.parse(html, "", Parser.htmlParser().setTrackPosition(true));
        SavedPage saved = new SavedPage(origin, html);
        Matcher title = TITLE.matcher(page.title());
        if (!title.matches()) {
            Element body = page.selectFirst(BODY);
            return List.of(body == null ? Document.of(origin, html, Document.Syntax.HTML) : saved.document(body, null));
        }
        if (title.group(1) != null) {
            return List.of(saved.release(page, title.group(1), title.group(2)));
        }
        return page.select("section:has(" + TAG_LINK + ")").stream()
                .map(section ->
                        saved.release(section, section.expectFirst(TAG_LINK).text(), title.group(2)))
                .toList();
    }

    /**
     * Reads one release from a saved GitHub page. Its tag is taken from the page's link to the source tree, or from the
     * release's name if there is no such link.
     */
    private Document release(Element scope, String name, String project) {
        String tag = linkEnd(scope, project + "/tree/").map(Urls::decoded).orElse(name);
        Elements time = scope.select("relative-time[datetime]");
        Elements publisher = scope.select("a.text-bold.color-fg-muted, a.color-fg-muted[data-hovercard-type=user]");
        Envelope envelope = new Envelope(
                tag,
                name,
                time.eachAttr("datetime").stream().findFirst().orElse(null),
                publisher.eachText().stream().findFirst().orElse(null),
                linkEnd(scope, project + "/commit/").orElse(null),
                "https://github.com/" + project + "/releases/tag/" + tag,
                scope.select(".Label").eachText().contains("Pre-release"),
                false);
        Element body = scope.selectFirst(BODY);
        Document empty = new Document(origin, "", Document.Syntax.HTML, 1, envelope, null, false);
        return (body == null ? empty : document(body, envelope)).inProject(project, null);
    }

    /**
     * Finds the first link on a saved page whose address contains the given path, and returns the rest of that address.
     * Links inside the release notes themselves are ignored.
     */
    private static Optional<String> linkEnd(Element scope, String path) {
        return scope.select("a[href]").stream()
                .filter(link -> link.attr("href").contains(path) && link.closest(BODY) == null)
                .map(link -> link.attr("href").split(Pattern.quote(path), 2)[1])
                .findFirst();
    }

    /** Cuts the notes out of the page's HTML source, so that entries get the line numbers of the saved file. */
    private Document document(Element body, @Nullable Envelope envelope) {
        Range.Position start = body.sourceRange().end();
        Range end = body.endSourceRange();
        if (!end.isTracked() || end.startPos() >= html.length()) {
            throw new RelnotesException(origin + ": the page is cut short inside the notes; save it again");
        }
        String notes = html.substring(start.pos(), Math.max(start.pos(), end.startPos()));
        return new Document(origin, notes, Document.Syntax.HTML, start.lineNumber(), envelope, null, false);
    }
}
