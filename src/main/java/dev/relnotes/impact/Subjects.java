package dev.relnotes.impact;

import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Finds the names that an item says are removed, renamed, restricted or changed: the old ones, which a user may still have. */
public final class Subjects {
    /** @param contexts what the sentence says it is part of, as {@code outputs.x} in "the {@code url} of {@code outputs.x}" */
    public record Subject(String name, List<String> contexts) {}

    /** What the words before a name make of it. */
    private enum Part {
        OLD,
        NEW,
        CONTEXT
    }

    private static final int MOST = 200;
    private static final int LOOK_BACK = 60;
    private static final String NOUNS =
            "(?:(?:the|a|an|your|its|new|both|either|distinct|fields?|flags?|options?|metrics?|keys?|values?|annotations?|propert\\w++|settings?|variables?|custom|resources?) )*+";
    private static final LazyPattern BEFORE_NEW = new LazyPattern(
            "(?:\\b(?:(?<!due |refer |applies )to|into|(?:replac|supersed|substitut)\\w*+(?: \\S++){0,3}? (?:with|by)|favou?r of|(?<!longer |cannot |not |you )use|using|via|see|add(?:s|ed)?|introduced?|new"
                    + "|(?:is|are) now(?: called| named| under)?|becomes?|to have|to match|include|as|instead,?|default:?)|[-=]+>|→) "
                    + NOUNS + "\\W?$");
    private static final LazyPattern BEFORE_CONTEXT = new LazyPattern(
            "\\b(?:(?<!instead |default |value |values |removal |deprecation )of|in|(?<!support |default |defaults |value )for|from|under|on|inside|within|with|when|of type|of \\w++ crd?) "
                    + NOUNS + "\\W?$");
    private static final LazyPattern LIST_GOES_ON =
            new LazyPattern("\\W{0,2}(?:,|,? (?:and|or|&)|/| >) ?(?:the )?\\W?");
    private static final LazyPattern AFTER_OLD = new LazyPattern(
            "^\\W? (?:\\w++ ){0,2}?(?:(?:is|are|was|were|has been|have been|will be) (?:now )?(?:removed|deprecated|renamed|dropped|replaced)|no longer)");
    private static final LazyPattern CHANGE = new LazyPattern(
            "\\b(?:remov|drop|deprecat|renam|moved?\\b|replac|chang|no longer|not supported|instead of|now\\b|default|disallow|restrict|must|delet|obsolete)");
    private static final LazyPattern OPENS_WITH_CHANGE = new LazyPattern("chang|move|switch|replac|now\\b");
    private static final LazyPattern SENTENCE_END = new LazyPattern("[.!?;](?<!\\be\\.g.|\\bi\\.e.)\\s");

    private Subjects() {}

    /** Whether words with no risk and no mark still tell of a change to something that has a name. */
    static boolean tellOfChange(Text words) {
        String opening = words.runs().isEmpty()
                ? ""
                : words.plain()
                        .substring(0, Math.min(words.length(), 4 * LOOK_BACK))
                        .toLowerCase(Locale.ROOT);
        return OPENS_WITH_CHANGE.matcher(opening).lookingAt() || opening.contains("instead of");
    }

    /** @param blocks the item's words, then its details */
    public static List<Subject> in(List<Block> blocks) {
        Map<String, Subject> subjects = new LinkedHashMap<>();
        Set<String> newNames = new HashSet<>();
        for (int i = 0; i < blocks.size() && subjects.size() < MOST; i++) {
            Block block = blocks.get(i);
            if (block.type() != Block.Type.CODE) {
                inProse(
                        block.text(),
                        i == 0 || block.isBullet() || block.type() == Block.Type.TABLE,
                        subjects,
                        newNames);
            } else if (i == 0 || showsOld(blocks.get(i - 1).text().plain())) {
                inCode(block.text().plain())
                        .filter(name -> !newNames.contains(name))
                        .forEach(name -> subjects.putIfAbsent(name, new Subject(name, List.of())));
            }
        }
        return subjects.values().stream().limit(MOST).toList();
    }

    /** Code that follows "Use this instead:" or "After:" has the new names. */
    private static boolean showsOld(String leadIn) {
        String end =
                leadIn.substring(Math.max(0, leadIn.length() - 2 * LOOK_BACK)).toLowerCase(Locale.ROOT);
        return end.matches("(?s).*\\b(?:before|old|previous\\w*|removed|deprecated|renamed|dropped)\\b[^.]*\\W*")
                && !end.matches("(?s).*\\b(?:instead|after|new)\\W*");
    }

    /** The first distinct name of each line, so that "old -> new" gives the old. A diff's added lines are new. */
    private static Stream<String> inCode(String code) {
        return code.lines()
                .map(String::strip)
                .filter(line -> !line.startsWith("+") && !line.startsWith("#") && !line.endsWith(":"))
                .flatMap(line -> NameFinder.in(Text.of(line)).stream().limit(1))
                .map(NameFinder.Found::name)
                .filter(name -> !name.equals("apiVersion"));
    }

    /** @param opens whether the first sentence counts whatever its words, as the item's own and those of a list under it do */
    private static void inProse(Text text, boolean opens, Map<String, Subject> subjects, Set<String> newNames) {
        Matcher end = SENTENCE_END.matcher(text.plain());
        for (int start = 0, stop; start < text.length(); start = stop) {
            stop = text.length();
            while (end.find()) {
                if (!text.has(end.start(), Text.CODE)) {
                    stop = end.end();
                    break;
                }
            }
            Text sentence = text.slice(start, stop);
            if (opens && start == 0 || CHANGE.occursIn(sentence.plain().toLowerCase(Locale.ROOT))) {
                inSentence(sentence, subjects, newNames);
            }
        }
    }

    private static void inSentence(Text sentence, Map<String, Subject> subjects, Set<String> newNames) {
        String plain = sentence.oneLine();
        Map<Part, List<String>> parts = new EnumMap<>(Part.class);
        Part part = Part.OLD;
        int lastEnd = -1;
        for (NameFinder.Found found : NameFinder.in(sentence)) {
            boolean listed = lastEnd >= 0
                    && lastEnd <= found.start()
                    && LIST_GOES_ON
                            .matcher(plain.substring(lastEnd, found.start()))
                            .matches();
            String before = plain.substring(Math.max(0, found.start() - LOOK_BACK), found.start())
                    .toLowerCase(Locale.ROOT);
            if (!listed) {
                part = BEFORE_NEW.occursIn(before)
                        ? Part.NEW
                        : BEFORE_CONTEXT.occursIn(before) ? Part.CONTEXT : Part.OLD;
            }
            boolean saidOld = part == Part.NEW
                    && AFTER_OLD.occursIn(
                            plain.substring(found.end(), Math.min(plain.length(), found.end() + LOOK_BACK)));
            parts.computeIfAbsent(saidOld ? Part.OLD : part, unused -> new ArrayList<>())
                    .add(found.name());
            lastEnd = found.end();
        }
        List<String> contexts = parts.getOrDefault(Part.CONTEXT, List.of());
        // In "renamed from a to b" and "the labels of c have changed", the context is all that the sentence is about.
        List<String> old = parts.getOrDefault(Part.OLD, contexts.subList(0, Math.min(1, contexts.size())));
        for (String name : old) {
            if (!newNames.contains(name)) {
                subjects.putIfAbsent(name, new Subject(name, parts.containsKey(Part.OLD) ? contexts : List.of()));
            }
        }
        newNames.addAll(parts.getOrDefault(Part.NEW, List.of()));
    }
}
