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
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads text that was copied from GitHub's release page, or its list of releases, in a browser. It separates each
 * release's own text from the page around it, and reads the tag, title, author and date from that page.
 */
final class CopiedPage {
    private static final String MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\\w*";
    private static final String WHEN =
            "(?:(?:on )?(?:\\d|" + MONTH + " \\d)[\\w ,:]{0,30}|yesterday|last \\w+|an? \\w+ ago|(?:just )?now)";
    private static final Pattern RELEASED = Pattern.compile(
            "(?:@\\S+ )?(?:@?(\\S+) )?released this ?(" + WHEN + ")?(?: ?· .*)?", Pattern.CASE_INSENSITIVE);
    /**
     * Matches the publisher's avatar and name, "@ada ada", which follow the date in text copied from GitHub's list of
     * releases.
     */
    private static final Pattern LISTED = Pattern.compile("@([\\w-]+)(?:\\[bot])? \\1(?:\\[bot])?");

    private static final Pattern DATE = Pattern.compile(WHEN);
    private static final String KEY = "(?:GPG key ID|SSH Key Fingerprint): .*";

    /** Empty lines, and the buttons, badges and messages that GitHub shows round a release's text. */
    private static final Pattern CHROME = Pattern.compile(
            "|Compare|Choose a tag to compare|Latest|Pre-release|Immutable.*|Filter|Loading|View all tags|Uh oh!"
                    + "|Sorry, something went wrong\\.?|No results found|Nothing to show|Could not load tags"
                    + "|There was an error while loading.*|Verified.*|Unverified|Partially verified|Expired"
                    + "|Learn about vigilant mode\\.?|(?:· )?[\\d,]+ commits? to \\S+ since this release"
                    + "|This (?:tag|commit) was (?:signed|created) .*|The key has expired\\.|@[\\w-]+|" + KEY,
            Pattern.CASE_INSENSITIVE);

    private static final Pattern ASSETS = Pattern.compile("Assets(?: \\d+)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{7,40}");
    private static final Pattern BADGE = Pattern.compile("^#+ | (?:Latest|Pre-release)$");
    private static final int MAX_LINE = 300;
    private static final int PAGE_TOP = 8 * 1024;

    private final Document page;
    private final String[] lines;

    /**
     * The lines that GitHub's page shows above a release's text, from {@code start} up to but not including {@code
     * end}, with the tag, title, author and date that were read from them.
     */
    private record Header(int start, int end, Envelope envelope) {}

    /**
     * The result of splitting text copied from GitHub's releases page: one document for each release, and a warning for
     * each line outside the releases that looks like a change.
     */
    record Opened(List<Document> bodies, List<Warning> unread) {}

    private CopiedPage(Document page) {
        this.page = page;
        this.lines = page.body().split("\n", -1);
    }

    /**
     * Cuts text copied from GitHub's releases page into one document for each release. Any other document is returned
     * whole.
     */
    static Opened open(Document page) {
        if (!mayBeOne(page)) {
            return new Opened(List.of(page), List.of());
        }
        return new CopiedPage(page).cut();
    }

    /** Whether the top of the document has words that GitHub puts above a release, such as "released this". */
    private static boolean mayBeOne(Document document) {
        if (document.envelope() != null || document.syntax() != Document.Syntax.TEXT) {
            return false;
        }
        String top = document.body()
                .substring(0, Math.min(document.body().length(), PAGE_TOP))
                .toLowerCase(Locale.ROOT);
        return top.contains("released this") || top.contains("released\u00a0this") || top.contains("\ncompare");
    }

    private Opened cut() {
        List<Header> headers = headers();
        if (headers.isEmpty()) {
            return new Opened(List.of(page), List.of());
        }
        List<Document> bodies = new ArrayList<>();
        List<Warning> unread = new ArrayList<>(entriesInChrome(0, headers.get(0).start));
        for (int i = 0; i < headers.size(); i++) {
            Header header = headers.get(i);
            int next = i + 1 < headers.size() ? headers.get(i + 1).start : lines.length;
            int end = bodyEnd(header.end, next);
            unread.addAll(entriesInChrome(end, next));
            String body = String.join("\n", Arrays.asList(lines).subList(header.end, end));
            int first = page.firstLine() + header.end;
            bodies.add(new Document(
                    page.origin(), body, page.syntax(), first, header.envelope, page.project(), page.optional()));
        }
        return new Opened(bodies, unread);
    }

    /**
     * Returns one line of the copied page as plain text. A line that is out of range or very long gives "?", so that it
     * matches none of the patterns for GitHub's page.
     */
    private String line(int index) {
        boolean usable = index >= 0 && index < lines.length && lines[index].length() <= MAX_LINE;
        return usable ? Text.of(lines[index]).plain() : "?";
    }

    private List<Header> headers() {
        List<Header> headers = new ArrayList<>();
        int floor = 0;
        for (int at = 0; at < lines.length; at = Math.max(at + 1, floor)) {
            Header header = headerAt(at, floor);
            if (header != null) {
                headers.add(header);
                floor = header.end;
            }
        }
        return headers;
    }

    private @Nullable Header headerAt(int at, int floor) {
        Matcher released = RELEASED.matcher(line(at));
        Matcher listed = LISTED.matcher(line(at));
        if (released.matches()) {
            // In text copied from a GitHub release page, the publisher's name may be on the line above the words
            // "released this", and the date on the line below.
            int start = released.group(1) == null ? at - 1 : at;
            String publisher = Objects.requireNonNullElse(released.group(1), line(start));
            String date = released.group(2);
            int next = at + 1;
            if (date == null && DATE.matcher(line(next)).matches()) {
                date = line(next++);
            }
            int title = skip(start - 1, -1, floor);
            Header header = details(Math.max(floor, title), next, title < floor ? null : line(title), publisher, date);
            // The words "released this" mark a release on a copied GitHub page only if a tag follows or the publisher's
            // avatar is in front. This rules out a sentence such as "We released this yesterday".
            return header.envelope.tag() != null || line(at).startsWith("@") ? header : null;
        }
        if (listed.matches() && at > floor && DATE.matcher(line(at - 1)).matches()) {
            return details(at - 1, at + 1, null, listed.group(1), line(at - 1));
        }
        return null;
    }

    /**
     * Reads what GitHub's page shows between a release's date and its notes: the tag, the commit, any signature and, in
     * the list of releases, the title.
     */
    private Header details(int start, int from, @Nullable String titleAbove, String publisher, @Nullable String date) {
        String tag = null;
        String commit = null;
        boolean compared = false;
        int at = from;
        for (; at < lines.length; at++) {
            String line = line(at);
            boolean signer = line(at + 1).matches(KEY);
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
        boolean prerelease = IntStream.range(start, at).anyMatch(i -> line(i).endsWith("Pre-release"));
        boolean untitled = title == null || title.equals("Skip to content");
        String name = untitled ? null : BADGE.matcher(title).replaceAll("");
        return new Header(start, at, new Envelope(tag, name, date, publisher, commit, null, prerelease, false));
    }

    /**
     * Skips blank lines and the buttons and badges of a copied GitHub page, and returns the index of the first other
     * line. The search moves by {@code step}, and stops below the index {@code floor}.
     */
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

    /**
     * Warns of each line of a copied GitHub page that looks like a change but lies outside every release's text, so
     * that no change is dropped in silence.
     */
    private List<Warning> entriesInChrome(int from, int to) {
        return IntStream.range(from, to)
                .filter(at -> lines[at].strip().matches("(?!.*\\d (?:Bytes|[KMG]B))(?:[•*-] \\S++ \\S++ .*|.*#\\d.*)"))
                .mapToObj(at -> ReadNotes.unread(page.firstLine() + at, lines[at].strip()))
                .toList();
    }
}
