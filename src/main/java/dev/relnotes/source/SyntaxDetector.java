package dev.relnotes.source;

import dev.relnotes.tree.Value;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Detects from its content whether an input is plain text, HTML, JSON or YAML, and extracts the documents of release
 * notes from it.
 */
final class SyntaxDetector {
    private static final int HEAD = 4096;
    private static final String OBJECT_START = "[\\[\\s]*+\\{\\s*+(?:[\"}]|$)";
    private static final String EMPTY_LIST = "[\\[\\s]++]\\s*+(?:[\\[\\],]|$)";

    /** A bracket alone does not show JSON, since notes may start with "[component]" or "[1.2.0]". */
    private static final Pattern JSON_START = Pattern.compile(OBJECT_START + "|" + EMPTY_LIST);

    private static final Pattern PAGE_START =
            Pattern.compile("(?is)(?><!--.*?-->\\s*+)*+<(?:!doctype html|html|head|body|meta)");

    private SyntaxDetector() {}

    static List<Document> documents(String origin, String written) {
        // People put a "// ..." line at the top of a saved JSON file, although JSON has no comments.
        String text = written.replaceFirst("\\A// .*+(?=\\n)", "");
        String head = text.substring(0, Math.min(text.length(), HEAD)).strip();
        if (JSON_START.matcher(head).lookingAt()) {
            boolean hasOwnKeys = text.contains("\"schemaVersion\"")
                    && text.contains("\"releases\"")
                    && !text.contains("\"tag_name\"");
            if (hasOwnKeys || head.matches("(?s)\\{\\s*+\"schemaVersion\".*")) {
                return List.of(Document.of(origin, text, Document.Syntax.OWN_JSON));
            }
            List<Value> objects = ReleaseJson.objects(origin, text);
            if (ReleaseJson.recognises(objects)) {
                return ReleaseJson.documents(origin, objects);
            }
            return List.of(Document.of(origin, text, Document.Syntax.JSON));
        }
        if (isOwnYaml(head, text)) {
            return List.of(Document.of(origin, text, Document.Syntax.OWN_YAML));
        }
        if (YamlSigns.presentIn(text)) {
            return List.of(Document.of(origin, YamlSigns.withPlainSpaces(text), Document.Syntax.YAML));
        }
        if (PAGE_START.matcher(head).lookingAt()) {
            return SavedPage.documents(origin, text);
        }
        return List.of(Document.of(origin, written, Document.Syntax.TEXT));
    }

    private static boolean isOwnYaml(String head, String text) {
        String first = head.lines()
                .filter(line -> !line.matches("|#.*|---.*"))
                .findFirst()
                .orElse("");
        boolean startsWithContent = first.startsWith("diffs:") || first.startsWith("releases:");
        return first.startsWith("schemaVersion:") || (startsWithContent && text.contains("\nschemaVersion:"));
    }
}
