package dev.relnotes.source.helm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.source.http.Body;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The entries of one chart in a Helm repository's index.yaml, one for each version. The index is read as a stream, and
 * only this chart's entries are kept, as text. An entry is parsed when its version is asked for, so a fault in another
 * chart's entry does no harm.
 */
final class IndexEntries {
    /**
     * The YAML text of one chart version in a Helm repository's index.yaml, which starts with "- ", and its line number
     * there.
     */
    private record Entry(int line, String text) {}

    private static final Pattern VERSION = Pattern.compile("(?m)^[- ] version: [\"']?([\\w.+-]++)");
    private static final int HEADER_LINES = 3;

    private final Map<String, Entry> byVersion = new LinkedHashMap<>();
    private final String chart;
    private final String origin;

    private IndexEntries(String chart, String origin) {
        this.chart = chart;
        this.origin = origin;
    }

    static IndexEntries read(Body index, String chart, String origin) {
        IndexEntries entries = new IndexEntries(chart, origin);
        try (InputStream start = index.open();
                InputStream whole = index.open()) {
            if (new String(start.readNBytes(64), UTF_8).matches("(?s)\uFEFF?\\s*+\\{\\s*+\".*")) {
                entries.addParsed(new JsonFactory().createParser(whole));
            } else if (!entries.addByIndentation(new LineNumberReader(new InputStreamReader(whole, UTF_8)))) {
                entries.addParsed(new YAMLFactory().createParser(index.open()));
            }
        } catch (IOException e) {
            throw new RelnotesException(
                    origin + ": this is not the index of a chart repository, or it is cut short", e);
        }
        if (entries.byVersion.isEmpty()) {
            throw new RelnotesException(origin + ": the index has no chart named " + chart);
        }
        return entries;
    }

    /**
     * Cuts one chart's entries out of an index.yaml that is indented as Helm writes it. Indentation alone shows where
     * each entry starts and ends, which saves parsing the other charts. Returns false if the index is written in
     * another style.
     */
    private boolean addByIndentation(LineNumberReader lines) throws IOException {
        String line = lines.readLine();
        while (line != null && !line.stripTrailing().equals("entries:")) {
            line = lines.readLine();
        }
        line = nextContent(lines);
        if (line.isEmpty()) {
            return false;
        }
        Matcher key = Pattern.compile(" {" + indentOf(line) + "}[\"']?" + Pattern.quote(chart) + "[\"']?:(.*)")
                .matcher("");
        while (!line.isEmpty() && !key.reset(line).matches()) {
            line = nextContent(lines);
        }
        if (line.isEmpty()) {
            return true;
        }
        if (!key.group(1).matches("\\s*+(?:#.*)?")) {
            return false;
        }
        addList(lines);
        return true;
    }

    private void addList(LineNumberReader lines) throws IOException {
        String line = nextContent(lines);
        int indent = indentOf(line);
        while (line != null && indentOf(line) == indent && line.startsWith("-", indent)) {
            int firstLine = lines.getLineNumber();
            StringBuilder text = new StringBuilder();
            do {
                text.append(line, Math.min(indent, indentOf(line)), line.length())
                        .append('\n');
                line = lines.readLine();
            } while (line != null && (indentOf(line) > indent || isBlankOrComment(line)));
            add(new Entry(firstLine, text.toString()));
        }
    }

    /** The next line that is neither blank nor a comment, or the empty string at the end. */
    private static String nextContent(BufferedReader lines) throws IOException {
        String line = lines.readLine();
        while (line != null && isBlankOrComment(line)) {
            line = lines.readLine();
        }
        return Objects.requireNonNullElse(line, "");
    }

    private static boolean isBlankOrComment(String line) {
        return line.isBlank() || line.startsWith("#", indentOf(line));
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }

    /**
     * Reads one chart's entries from a Helm repository's index that is written in JSON, as by {@code helm repo index
     * --json}, or in YAML with braces and brackets.
     */
    private void addParsed(JsonParser index) throws IOException {
        JsonFactory writers =
                JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        TokenFilter wanted = new JsonPointerBasedFilter("/entries/" + chart);
        try (JsonParser list =
                new FilteringParserDelegate(index, wanted, TokenFilter.Inclusion.ONLY_INCLUDE_ALL, false)) {
            if (list.nextToken() != JsonToken.START_ARRAY) {
                return;
            }
            while (list.nextToken() != JsonToken.END_ARRAY && list.hasCurrentToken()) {
                StringWriter json = new StringWriter();
                try (JsonGenerator copy = writers.createGenerator(json)) {
                    copy.copyCurrentStructure(list);
                }
                add(new Entry(0, "- " + json + "\n"));
            }
        }
    }

    /**
     * Adds one chart version from a Helm repository's index.yaml. As in Helm, an entry that is null or has no version
     * is skipped, and the first of two entries with the same version wins.
     */
    private void add(Entry entry) {
        Matcher plain = VERSION.matcher(entry.text);
        String version = plain.find() ? plain.group(1) : parsed(entry).find("version");
        if (version != null) {
            byVersion.putIfAbsent(version, entry);
        }
    }

    private Value parsed(Entry entry) {
        return ValueReader.read(origin + " (the entry at line " + entry.line + ")", entry.text, true)
                .get(0)
                .oneOrMore()
                .get(0);
    }

    List<String> versions() {
        return List.copyOf(byVersion.keySet());
    }

    Value fieldsOf(String version) {
        return parsed(Objects.requireNonNull(byVersion.get(version)));
    }

    /**
     * Builds a Helm index.yaml that has only the given versions of the chart. Blank lines keep each entry at the line
     * number that it has in the real index.
     */
    String indexOf(List<String> versions) {
        Set<String> wanted = new HashSet<>(versions);
        StringBuilder text = new StringBuilder("apiVersion: v1\nentries:\n  \"" + chart + "\":\n");
        long lines = HEADER_LINES;
        for (Map.Entry<String, Entry> found : byVersion.entrySet()) {
            if (wanted.contains(found.getKey())) {
                String padding = "\n".repeat((int) Math.max(0, found.getValue().line - 1 - lines));
                String entry = padding + found.getValue().text.indent(2);
                text.append(entry);
                lines += entry.lines().count();
            }
        }
        return text.toString();
    }
}
