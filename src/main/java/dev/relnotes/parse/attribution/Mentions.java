package dev.relnotes.parse.attribution;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.words.RepoLink;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the issues and pull requests that an entry mentions in its sentences, as in "Revert #12". */
public final class Mentions {

    private static final int LEAD_IN = 16;
    private static final int MAX_WORD = 300;

    private Mentions() {}

    /**
     * Returns the issues and pull requests that an entry mentions or closes, leaving out the pull requests that made
     * the change itself.
     */
    public static List<Ref> references(Text words, List<Block> details, List<Ref> closedIssues, List<Ref> prs) {
        Map<String, Ref> found = new LinkedHashMap<>();
        collect(words, found);
        for (Block block : details) {
            collect(block.text(), found);
        }
        for (Ref closed : closedIssues) {
            put(closed, found);
        }
        for (Ref pr : prs) {
            found.remove(key(pr));
            found.remove("#" + pr.number());
        }
        return List.copyOf(found.values());
    }

    public static boolean hasNumber(Text words) {
        return !references(words, List.of(), List.of(), List.of()).isEmpty();
    }

    private static void collect(Text text, Map<String, Ref> found) {
        String plain = text.plain();
        boolean mayHaveNumbers = plain.contains("#") || plain.contains("!") || plain.contains("://");
        int at = 0;
        while (mayHaveNumbers && at < plain.length()) {
            int end = at;
            while (end < plain.length() && !AttributionToken.isSeparator(text, end)) {
                end++;
            }
            int last = end;
            while (last > at && ".:!?\"'".indexOf(plain.charAt(last - 1)) >= 0) {
                last--;
            }
            if (last > at && last - at < MAX_WORD && Character.isDigit(plain.charAt(last - 1))) {
                put(AttributionToken.startingAt(text, at, last).ref(), found);
            }
            at = end + 1;
        }
        for (Text.Run run : text.runs()) {
            RepoLink link = RepoLink.parse(run.url());
            if (link != null && link.number() >= 0 && !plain.startsWith("#", run.start())) {
                put(new Ref(link.number(), link.repo(), run.url()), found);
            }
        }
    }

    private static void put(@Nullable Ref ref, Map<String, Ref> found) {
        if (ref != null) {
            found.putIfAbsent(key(ref), ref);
        }
    }

    private static String key(Ref ref) {
        return Objects.toString(ref.repo(), "") + "#" + ref.number();
    }

    /** Returns the pull requests that an entry's words link to, except after a pointer such as "see" or "more info". */
    static List<Ref> linkedPulls(Text words) {
        List<Ref> pulls = new ArrayList<>(0);
        Set<Integer> seen = new HashSet<>();
        for (Text.Run run : words.runs()) {
            RepoLink link = RepoLink.parse(run.url());
            if (link != null && link.isPull() && link.number() >= 0 && seen.add(link.number())) {
                String before = words.plain()
                        .substring(Math.max(0, run.start() - LEAD_IN), run.start())
                        .toLowerCase(Locale.ROOT);
                String label = words.plain().substring(run.start(), run.end());
                if (!before.contains("see ")
                        && !before.contains("info")
                        && !label.contains("#")
                        && !label.matches(".*!\\d+")
                        && !label.startsWith("http")
                        && !label.endsWith("info")) {
                    pulls.add(new Ref(link.number(), link.repo(), run.url()));
                }
            }
        }
        return pulls;
    }
}
