package dev.relnotes.source;

import dev.relnotes.model.RelnotesException;
import dev.relnotes.util.Urls;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Range;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** A saved HTML page: one GitHub release, the list of releases, or any other page of notes. */
final class SavedPage {
    private static final Pattern TITLE =
            Pattern.compile("(?:Release (.+) · |Releases · )([\\w.-]+/[\\w.-]+)(?: · GitHub)?");
    private static final String BODY = ".markdown-body";

    private final String origin;
    private final String html;

    private SavedPage(String origin, String html) {
        this.origin = origin;
        this.html = html;
    }

    static List<Document> documents(String origin, String html) {
        org.jsoup.nodes.Document page =
                Jsoup.parse(html, "", Parser.htmlParser().setTrackPosition(true));
        SavedPage saved = new SavedPage(origin, html);
        Matcher title = TITLE.matcher(page.title());
        if (!title.matches()) {
            Element body = page.selectFirst(BODY);
            return List.of(
                    body == null ? Document.of(origin, html, Document.Syntax.HTML) : saved.document(body, null, null));
        }
        if (title.group(1) != null) {
            return List.of(saved.release(page, title.group(1), title.group(2)));
        }
        List<Document> releases = new ArrayList<>();
        for (Element section : page.select("section:has(a[href*=/releases/tag/])")) {
            releases.add(saved.release(
                    section, section.expectFirst("a[href*=/releases/tag/]").text(), title.group(2)));
        }
        return releases;
    }

    /** The page's title has the release's name, which is often its tag; the link to the tree always has the tag. */
    private Document release(Element scope, String name, String project) {
        String linkedTag = linkEnd(scope, project + "/tree/");
        String tag = linkedTag == null ? name : Urls.decoded(linkedTag);
        Element time = scope.selectFirst("relative-time[datetime]");
        Element publisher = scope.selectFirst("a.text-bold.color-fg-muted, a.color-fg-muted[data-hovercard-type=user]");
        Envelope envelope = new Envelope(
                tag,
                name,
                time == null ? null : time.attr("datetime"),
                publisher == null ? null : publisher.text(),
                linkEnd(scope, project + "/commit/"),
                "https://github.com/" + project + "/releases/tag/" + tag,
                scope.select(".Label").eachText().contains("Pre-release"),
                false);
        Element body = scope.selectFirst(BODY);
        return body == null
                ? new Document(origin, "", Document.Syntax.HTML, 1, envelope, project, false)
                : document(body, envelope, project);
    }

    private static @Nullable String linkEnd(Element scope, String path) {
        for (Element link : scope.select("a[href]")) {
            int at = link.attr("href").indexOf(path);
            if (at >= 0 && link.closest(BODY) == null) {
                return link.attr("href").substring(at + path.length());
            }
        }
        return null;
    }

    /** The body is cut from the page's own text, so that its lines keep their numbers. */
    private Document document(Element body, @Nullable Envelope envelope, @Nullable String project) {
        Range.Position start = body.sourceRange().end();
        Range end = body.endSourceRange();
        if (!end.isTracked() || end.startPos() >= html.length()) {
            throw new RelnotesException(origin + ": the page is cut short inside the notes; save it again");
        }
        return new Document(
                origin,
                html.substring(start.pos(), Math.max(start.pos(), end.startPos())),
                Document.Syntax.HTML,
                start.lineNumber(),
                envelope,
                project,
                false);
    }
}
