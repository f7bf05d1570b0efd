package dev.relnotes.source;

import dev.relnotes.tree.Value;
import java.util.List;
import java.util.Locale;

/** Decides from its content what a text is, and unwraps the documents in it. */
final class SyntaxDetector {
    private static final int HEAD = 4096;

    private SyntaxDetector() {}

    static List<Document> documents(String origin, String written) {
        // People label a saved JSON file with a comment, though JSON has none.
        String text = written.startsWith("// ") ? written.substring(Math.max(0, written.indexOf('\n'))) : written;
        String head = text.substring(0, Math.min(text.length(), HEAD)).strip();
        if (isJson(head)) {
            if (text.contains("\"schemaVersion\"") && text.contains("\"releases\"") && !text.contains("\"tag_name\"")
                    || head.matches("(?s)\\{\\s*+\"schemaVersion\".*")) {
                return List.of(Document.of(origin, text, Document.Syntax.OWN_JSON));
            }
            List<Value> objects = ReleaseJson.objects(origin, text);
            return ReleaseJson.recognises(objects)
                    ? ReleaseJson.documents(origin, objects)
                    : List.of(Document.of(origin, text, Document.Syntax.JSON));
        }
        if (isOwnYaml(head, text)) {
            return List.of(Document.of(origin, text, Document.Syntax.OWN_YAML));
        }
        if (YamlSigns.presentIn(text)) {
            return List.of(Document.of(origin, YamlSigns.withPlainSpaces(text), Document.Syntax.YAML));
        }
        return isPage(head)
                ? SavedPage.documents(origin, text)
                : List.of(Document.of(origin, written, Document.Syntax.TEXT));
    }

    /** Notes may start with a bracket too: "[component]", "[1.2.0]". */
    private static boolean isJson(String head) {
        int at = 0;
        while (at < head.length() && (head.charAt(at) == '[' || head.charAt(at) <= ' ')) {
            at++;
        }
        String rest = head.substring(Math.min(at + 1, head.length())).strip();
        return head.startsWith("{", at) && (rest.isEmpty() || rest.startsWith("\"") || rest.startsWith("}"))
                || at > 0 && head.startsWith("]", at) && (rest.isEmpty() || "[],".indexOf(rest.charAt(0)) >= 0);
    }

    private static boolean isOwnYaml(String head, String text) {
        int at = 0;
        while (head.startsWith("#", at) || head.startsWith("---", at) || head.startsWith("\n", at)) {
            int end = head.indexOf('\n', at);
            at = end < 0 ? head.length() : end + 1;
        }
        return head.startsWith("schemaVersion:", at)
                || (head.startsWith("diffs:", at) || head.startsWith("releases:", at))
                        && text.contains("\nschemaVersion:");
    }

    private static boolean isPage(String head) {
        String start = head.toLowerCase(Locale.ROOT);
        while (start.startsWith("<!--") && start.contains("-->")) {
            start = start.substring(start.indexOf("-->") + 3).strip();
        }
        return start.startsWith("<!doctype html")
                || start.startsWith("<html")
                || start.startsWith("<head")
                || start.startsWith("<body")
                || start.startsWith("<meta");
    }
}
