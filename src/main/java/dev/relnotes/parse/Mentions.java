package dev.relnotes.parse;

import dev.relnotes.model.Ref;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the numbers and advisories that an entry's running text mentions. */
final class Mentions {
    private static final Pattern ADVISORY = Pattern.compile("\\b(?:CVE-\\d{4}-\\d{4,}|GHSA(?:-[0-9a-z]{4}){3})\\b");
    private static final int LEAD_IN = 16;
    private static final int MAX_WORD = 300;

    private Mentions() {}

    static List<Ref> references(Text words, List<Block> details, Attribution attribution) {
        Map<String, Ref> found = new LinkedHashMap<>();
        collect(words, found);
        for (Block block : details) {
            collect(block.text(), found);
        }
        for (Ref closed : attribution.references) {
            put(closed, found);
        }
        if (found.isEmpty()) {
            return List.of();
        }
        for (Ref pr : attribution.prs) {
            found.remove(key(pr));
            found.remove("#" + pr.number());
        }
        return List.copyOf(found.values());
    }

    private static void collect(Text text, Map<String, Ref> found) {
        String plain = text.plain();
        if (plain.indexOf('#') >= 0 || plain.contains("://")) {
            int at = 0;
            while (at < plain.length()) {
                int end = at;
                while (end < plain.length() && !Token.isSeparator(text, end)) {
                    end++;
                }
                int last = end;
                while (last > at && ".:!?\"'".indexOf(plain.charAt(last - 1)) >= 0) {
                    last--;
                }
                if (last > at && last - at < MAX_WORD && Character.isDigit(plain.charAt(last - 1))) {
                    put(Token.startingAt(text, at, last).ref(), found);
                }
                at = end + 1;
            }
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
        return (ref.repo() == null ? "" : ref.repo()) + "#" + ref.number();
    }

    /** The pull requests that the words themselves link to, other than as "see ...". */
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
                        && !label.startsWith("http")
                        && !label.endsWith("info")) {
                    pulls.add(new Ref(link.number(), link.repo(), run.url()));
                }
            }
        }
        return pulls;
    }

    static List<String> advisories(Text groupWords, List<Block> blocks) {
        Set<String> ids = new LinkedHashSet<>();
        advisories(groupWords.plain(), ids);
        for (Block block : blocks) {
            advisories(block.text().plain(), ids);
            for (Text.Run run : block.text().runs()) {
                String url = run.url();
                advisories(url == null ? null : url.substring(url.lastIndexOf('/') + 1), ids);
            }
        }
        return List.copyOf(ids);
    }

    private static void advisories(@Nullable String text, Set<String> ids) {
        if (text != null && (text.contains("CVE-") || text.contains("GHSA-"))) {
            Matcher id = ADVISORY.matcher(text);
            while (id.find()) {
                ids.add(id.group());
            }
        }
    }
}
