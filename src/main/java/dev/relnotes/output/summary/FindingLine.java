package dev.relnotes.output.summary;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Ref;
import dev.relnotes.model.Release;
import dev.relnotes.output.render.AdvisoryTable;
import dev.relnotes.output.render.MarkdownText;
import dev.relnotes.output.render.SafeText;
import dev.relnotes.output.render.SafeTree;
import dev.relnotes.output.render.Words;
import dev.relnotes.output.summary.Finding.Told;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.BulletList;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.jspecify.annotations.Nullable;

/**
 * Writes one change as a list item of the summary: where it affects the user's files, what changes, where the release
 * notes say so, and how to accept it if it fails the check. Of the user's files it shows only paths, line numbers and
 * the matched names.
 */
final class FindingLine {
    private static final int MOST_FILES = 12;
    private static final int MOST_REPEATS = 4;
    private static final int MOST_PRS = 2;
    private static final int MOST_ADVISORIES = 3;

    /**
     * Matches the name of a file of notes that a person could open, such as UPGRADE.md or rocket-2.0.0.tgz/README.md. A
     * Helm repository's index.yaml does not match.
     */
    private static final Pattern FILE_OF_NOTES = Pattern.compile(
            "(?i)(?:[^/\\\\]+\\.tgz/)?[^/\\\\:]+(?:\\.(?:md|markdown|txt|rst|adoc|html?)|(?<=log|news|changes))$");

    private static final Pattern GITHUB_FILE = Pattern.compile("github:(?<repository>[^/]++/[^/]++)/(?<path>.++)");
    private static final Pattern SAYS_IT_GOES = Pattern.compile("(?i)remov|drop|delet|deprecat|no longer");

    private final Finding finding;
    private final Node tree = SafeTree.of("");
    private Node line = tree.getFirstChild();

    private FindingLine(Finding finding) {
        this.finding = finding;
    }

    /**
     * Writes one change as a list item of the summary.
     *
     * @param trippingIds the ids with which the user can accept the change, if it fails the {@code --fail-on} check
     * @param adviceGiven the advice that earlier lines about this upgrade have given, which is not repeated
     */
    static String of(Finding finding, List<String> trippingIds, Set<String> adviceGiven) {
        FindingLine writer = new FindingLine(finding);
        writer.write(trippingIds, adviceGiven);
        return MarkdownText.listItem(MarkdownText.withoutBacklinks(writer.tree));
    }

    /**
     * Writes a list item of the summary from a sentence that relnotes itself wrote, such as one about missing release
     * notes.
     */
    static String of(String sentence, List<String> trippingIds) {
        FindingLine writer = new FindingLine(new Finding());
        writer.text(sentence);
        writer.accept(trippingIds);
        return MarkdownText.listItem(MarkdownText.withoutBacklinks(writer.tree));
    }

    private void write(List<String> trippingIds, Set<String> adviceGiven) {
        List<List<Hit>> files = new ArrayList<>(finding.hits().stream()
                .collect(Collectors.groupingBy(Hit::file, LinkedHashMap::new, Collectors.toList()))
                .values());
        if (!files.isEmpty()) {
            places(files.remove(0));
            text(": ");
        }
        compared(adviceGiven);
        if (!finding.told.isEmpty()) {
            told();
        }
        accept(trippingIds);
        SafeTree.joinNeighbours(line);
        if (!files.isEmpty()) {
            otherFiles(files);
        }
    }

    private void otherFiles(List<List<Hit>> files) {
        BulletList list = new BulletList();
        list.setMarker("-");
        list.setTight(true);
        tree.appendChild(list);
        for (List<Hit> file : files.subList(0, Math.min(files.size(), MOST_FILES))) {
            line = new Paragraph();
            list.appendChild(new ListItem());
            list.getLastChild().appendChild(line);
            text("also ");
            places(file);
        }
        if (files.size() > MOST_FILES) {
            text(", and " + Words.plural(files.size() - MOST_FILES, "more file"));
        }
    }

    /**
     * Writes where one of the user's files has the names that a change mentions, as in "values.yaml:12 fuel.port (and
     * line 40), line 13 fuel.host".
     */
    private void places(List<Hit> hits) {
        Map<String, List<Integer>> linesByName = new LinkedHashMap<>();
        hits.stream()
                .sorted(Comparator.comparingInt(Hit::line))
                .forEach(hit -> linesByName
                        .computeIfAbsent(hit.subject(), unused -> new ArrayList<>())
                        .add(hit.line()));
        boolean first = true;
        for (Map.Entry<String, List<Integer>> name : linesByName.entrySet()) {
            List<Integer> lines = name.getValue();
            if (first) {
                code(hits.get(0).file() + ":" + lines.get(0));
            } else {
                text(", line " + lines.get(0));
            }
            first = false;
            text(" ");
            code(name.getKey());
            List<String> repeats = lines.stream().skip(1).map(String::valueOf).toList();
            text(Words.around(
                    repeats.size() == 1 ? " (and line " : " (and lines ", Words.some(repeats, MOST_REPEATS), ")"));
        }
    }

    private void compared(Set<String> adviceGiven) {
        String separator = "";
        for (Entry entry : finding.compared) {
            text(separator);
            Gist gist = Gist.ofCompared(entry, adviceGiven);
            gist.appendTo(line);
            text(gist.text().matches(".*[.…]") ? "" : ".");
            separator = " ";
        }
        if (finding.missingFromNotes) {
            text(" The notes do not name it.");
        } else if (!finding.compared.isEmpty() && !finding.told.isEmpty()) {
            text(" The notes say: ");
        }
    }

    private void told() {
        List<String> names = Stream.concat(
                        finding.hits().stream().map(Hit::subject),
                        finding.compared.stream().flatMap(entry -> entry.subjects().stream()))
                .distinct()
                .toList();
        Item first = finding.told.get(0).item();
        Gist gist = Gist.of(first, finding.sequel.stream().distinct().toList(), names);
        List<String> advisories = AdvisoryTable.advisories(first).stream()
                .filter(id -> !gist.text().contains(id))
                .toList();
        List<String> components = entries()
                .flatMap(entry -> entry.components().stream())
                .distinct()
                .toList();
        text(Words.around("", Words.some(advisories, MOST_ADVISORIES), ": "));
        text(Words.around("", String.join(", ", components), ": "));
        text(Words.around("", heading(first, gist), ": "));
        gist.appendTo(line);
        SafeTree.appendList(line, " (", origin(), ")");
    }

    /**
     * Returns what a change's heading in the release notes adds to the change's own text. For example, "The --candle
     * fallback" makes sense only with its heading "Removed".
     */
    private static String heading(Item item, Gist gist) {
        if (!(item instanceof Entry entry)) {
            return Sequels.topicOf((Note) item);
        }
        if (entry.kindInferred() || SAYS_IT_GOES.matcher(gist.text()).find()) {
            return "";
        }
        return switch (entry.kind()) {
            case REMOVAL -> "Removed";
            case DEPRECATION -> "Deprecated";
            default -> "";
        };
    }

    private Stream<Entry> entries() {
        return finding.told.stream()
                .map(Told::item)
                .filter(Entry.class::isInstance)
                .map(Entry.class::cast);
    }

    /**
     * Says where a change comes from: its release, followed by a link to its pull requests, or else to the upgrade
     * guide, or else to the file of notes.
     */
    private List<Node> origin() {
        Release release =
                finding.told.get(0).item().placedIn(finding.told.get(0).release());
        List<Ref> prs = entries()
                .flatMap(entry -> entry.prs().stream())
                .distinct()
                .limit(MOST_PRS)
                .toList();
        List<Node> nodes = new ArrayList<>();
        if (release.version() != null) {
            nodes.addAll(SafeTree.children(SafeTree.of(release.version()).getFirstChild()));
        }
        prs.forEach(pr -> nodes.add(SafeTree.link("#" + pr.number(), pr.url())));
        if (prs.stream().anyMatch(pr -> SafeTree.isWebAddress(pr.url()))) {
            return nodes;
        }
        Matcher file = FILE_OF_NOTES.matcher(release.source());
        boolean isFile = file.find();
        String address = isFile ? addressOfFile(release) : release.url();
        if (SafeTree.isWebAddress(address)) {
            nodes.add(SafeTree.link(Sentence.GUIDE.matcher(address).find() ? "upgrade guide" : "notes", address));
        } else if (prs.isEmpty() && isFile) {
            nodes.add(SafeTree.code(
                    file.group() + ":" + finding.told.get(0).item().line()));
        }
        return nodes;
    }

    /**
     * The address of the file that a release was read from, or else of the release's page. A source such as
     * "github:acme/rocket/UPGRADE.md" names no host, so it gets the host of the release's own links, or github.com.
     */
    private static @Nullable String addressOfFile(Release release) {
        Matcher file = GITHUB_FILE.matcher(release.source());
        if (!file.matches()) {
            return SafeTree.isWebAddress(release.source()) ? release.source() : release.url();
        }
        String repository = "/" + file.group("repository") + "/";
        String host = Stream.concat(
                        Stream.ofNullable(release.url()),
                        release.entries().stream()
                                .flatMap(entry -> entry.prs().stream())
                                .flatMap(pr -> Stream.ofNullable(pr.url())))
                .filter(url -> url.contains(repository))
                .map(url -> url.substring(0, url.indexOf(repository)))
                .findFirst()
                .orElse("https://github.com");
        return host + repository + "blob/HEAD/" + file.group("path");
    }

    private void accept(List<String> ids) {
        if (!ids.isEmpty()) {
            text(" · ");
            code(GateTally.command(ids));
        }
    }

    private void text(String text) {
        SafeTree.appendText(line, SafeText.line(text));
    }

    private void code(String text) {
        line.appendChild(SafeTree.code(SafeText.line(text)));
    }
}
