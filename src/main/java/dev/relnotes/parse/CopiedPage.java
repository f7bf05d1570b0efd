package dev.relnotes.parse;

import dev.relnotes.model.Warning;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.release.CompareLink;
import dev.relnotes.source.Document;
import dev.relnotes.source.Envelope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the envelope off GitHub release pages that were copied out of a browser: one page, or the list of them. */
final class CopiedPage {
    private static final String WHEN =
            "(?:(?:on )?(?:\\d|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\\w* \\d)[\\w ,:]{0,30}|yesterday|last \\w+|an? \\w+ ago|(?:just )?now)";
    private static final Pattern RELEASED = Pattern.compile(
            "(?:@\\S+ )?(?:@?(\\S+) )?released this ?(" + WHEN + ")?(?: ?· .*)?", Pattern.CASE_INSENSITIVE);
    /** In the list of releases the date has a line of its own, and "@name name" follows it. */
    private static final Pattern LISTED = Pattern.compile("@([\\w-]+)(?:\\[bot])? \\1(?:\\[bot])?");

    private static final Pattern DATE = Pattern.compile(WHEN);
    private static final Pattern CHROME = Pattern.compile(
            "|Compare|Choose a tag to compare|Latest|Pre-release|Immutable.*|Filter|Loading|View all tags"
                    + "|Sorry, something went wrong\\.?|No results found|Nothing to show|Could not load tags|Uh oh!|There was an error while loading.*|Verified.*|Unverified"
                    + "|Partially verified|Expired|Learn about vigilant mode\\.?|(?:· )?[\\d,]+ commits? to \\S+ since this release|This (?:tag|commit) was (?:signed|created) .*"
                    + "|(?:GPG key ID|SSH Key Fingerprint): .*|The key has expired\\.|@[\\w-]+",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern ASSETS = Pattern.compile("Assets(?: \\d+)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{7,40}");
    private static final Pattern BADGE = Pattern.compile("^#+ | (?:Latest|Pre-release)$");
    private static final int MAX_LINE = 300;
    private static final int PAGE_TOP = 8 * 1024;

    private final Document page;
    private final String[] lines;

    /** A release's header: its first line, the first line after it, and what it says. */
    private record Header(int start, int end, Envelope envelope) {}

    /** A document for each release on the page, and a warning for what looks like an entry outside them. */
    record Opened(List<Document> bodies, List<Warning> unread) {}

    private CopiedPage(Document page, String[] lines) {
        this.page = page;
        this.lines = lines;
    }

    /** A document that is no copied page is its own body. */
    static Opened open(Document page) {
        CopiedPage reader = new CopiedPage(page, mayBeOne(page) ? page.body().split("\n", -1) : new String[0]);
        List<Header> headers = reader.headers();
        return headers.isEmpty() ? new Opened(List.of(page), List.of()) : reader.cutAt(headers);
    }

    /** The first release's header is near the top, below the page's navigation. */
    private static boolean mayBeOne(Document document) {
        if (document.envelope() != null || document.syntax() != Document.Syntax.TEXT) {
            return false;
        }
        String top = document.body()
                .substring(0, Math.min(document.body().length(), PAGE_TOP))
                .toLowerCase(Locale.ROOT);
        return top.contains("released this") || top.contains("released\u00a0this") || top.contains("\ncompare");
    }

    private Opened cutAt(List<Header> headers) {
        List<Document> bodies = new ArrayList<>();
        List<Warning> unread = new ArrayList<>(entriesInChrome(0, headers.get(0).start));
        for (int i = 0; i < headers.size(); i++) {
            Header header = headers.get(i);
            int next = i + 1 < headers.size() ? headers.get(i + 1).start : lines.length;
            int end = bodyEnd(header.end, next);
            unread.addAll(entriesInChrome(end, next));
            String body = String.join("\n", Arrays.asList(lines).subList(header.end, end));
            bodies.add(new Document(
                    page.origin(),
                    body,
                    page.syntax(),
                    page.firstLine() + header.end,
                    header.envelope,
                    page.project(),
                    page.optional()));
        }
        return new Opened(bodies, unread);
    }

    private String line(int index) {
        return index < 0 || index >= lines.length || lines[index].length() > MAX_LINE
                ? "?"
                : Text.of(lines[index]).plain();
    }

    private List<Header> headers() {
        List<Header> headers = new ArrayList<>();
        for (int at = 0; at < lines.length; at++) {
            int floor = headers.isEmpty() ? 0 : headers.get(headers.size() - 1).end;
            Header header = at < floor ? null : headerAt(at, floor);
            if (header != null) {
                headers.add(header);
            }
        }
        return headers;
    }

    private @Nullable Header headerAt(int at, int floor) {
        Matcher released = RELEASED.matcher(line(at));
        Matcher listed = LISTED.matcher(line(at));
        if (released.matches()) {
            int start = released.group(1) == null ? at - 1 : at;
            boolean dateBelow =
                    released.group(2) == null && DATE.matcher(line(at + 1)).matches();
            int title = skip(start - 1, -1, floor);
            Header header = details(
                    Math.max(floor, title),
                    dateBelow ? at + 2 : at + 1,
                    title < floor ? null : line(title),
                    released.group(1) == null ? line(start) : released.group(1),
                    dateBelow ? line(at + 1) : released.group(2));
            // "We released this yesterday" has no tag below it and no avatar in front.
            return header.envelope.tag() != null || line(at).startsWith("@") ? header : null;
        }
        if (listed.matches() && at > floor && DATE.matcher(line(at - 1)).matches()) {
            return details(at - 1, at + 1, null, listed.group(1), line(at - 1));
        }
        return null;
    }

    /** Reads the tag, the commit and the signatures; in a list, the title follows them. */
    private Header details(int start, int from, @Nullable String titleAbove, String publisher, @Nullable String date) {
        String tag = null;
        String commit = null;
        boolean compared = false;
        int at = from;
        for (; at < lines.length; at++) {
            String line = line(at);
            boolean signer = line(at + 1).matches("(?:GPG key ID|SSH Key Fingerprint): .*");
            if (commit == null && COMMIT.matcher(line).matches()) {
                commit = line;
            } else if (CHROME.matcher(line).matches() || signer) {
                compared |= line.equals("Compare");
            } else if (tag == null
                    && commit == null
                    && !line.contains(" ")
                    && (CompareLink.versionIn(line) != null
                            || COMMIT.matcher(line(at + 1)).matches())) {
                tag = line;
            } else {
                break;
            }
        }
        String title = titleAbove;
        if (title == null && compared && at < lines.length) {
            title = line(at);
            at = skip(at + 1, 1, 0);
        }
        boolean prerelease = false;
        for (int i = start; i < at; i++) {
            prerelease |= line(i).endsWith("Pre-release");
        }
        String name = title == null || title.equals("Skip to content")
                ? null
                : BADGE.matcher(title).replaceAll("");
        return new Header(start, at, new Envelope(tag, name, date, publisher, commit, null, prerelease, false));
    }

    /** The next line in a direction that is not chrome. */
    private int skip(int from, int step, int floor) {
        int at = from;
        while (at >= floor && at < lines.length && CHROME.matcher(line(at)).matches()) {
            at += step;
        }
        return at;
    }

    private int bodyEnd(int from, int to) {
        for (int at = to - 1; at >= from; at--) {
            if (ASSETS.matcher(line(at)).matches()) {
                return at;
            }
        }
        return to;
    }

    /** Navigation, asset names and the footer are chrome by their place, but anything like an entry is reported. */
    private List<Warning> entriesInChrome(int from, int to) {
        List<Warning> unread = new ArrayList<>();
        for (int at = from; at < to; at++) {
            String line = lines[at].strip();
            if (line.matches("[•*-] \\S++ \\S++ .*|.*#\\d.*") && !line.matches(".*\\d (?:Bytes|[KMG]B).*")) {
                unread.add(ReadNotes.unread(page.firstLine() + at, line));
            }
        }
        return unread;
    }
}
