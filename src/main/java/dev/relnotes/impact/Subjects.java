package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyOf;
import static dev.relnotes.impact.Regex.compileAny;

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
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the names of the settings that an entry or note removes, renames or changes. For "Rename `a` to `b`" it gives
 * the old name, "a".
 */
public final class Subjects {
    /**
     * The name of a setting that changes, and the names of what it belongs to. "The `url` of `outputs.x`" gives the
     * name "url" with the context "outputs.x".
     */
    public record Subject(String name, List<String> contexts) {}

    /**
     * The role of a setting's name in a sentence. In "rename `a` to `b` in `c`", the name `a` is OLD, `b` is NEW and
     * `c` is CONTEXT.
     */
    private enum Part {
        OLD,
        NEW,
        CONTEXT
    }

    private static final int MOST = 200;
    private static final int LOOK_BACK = 60;
    private static final String NOUNS = anyOf(
            "the|a|an|your|its|new|both|either|distinct|fields?|flags?|options?|metrics?|keys?|values?",
            "annotations?|propert\\w++|settings?|variables?|custom|resources?");
    private static final String UP_TO_NAME = " (?:" + NOUNS + " )*+\\W?$";

    /** Matches "default" before a value, but not before the setting in "increase the default `tank.size`". */
    private static final String DEFAULT_VALUE =
            "(?<!(?:increas|decreas|reduc|lower|rais|chang|updat)\\w{0,3} (?:the )?)default:?";

    private static final String LEADS_TO_NEW = anyOf(
            "(?<!due |refer |applies )to|into|(?:replac|supersed|substitut)\\w*+(?: \\S++){0,3}? (?:with|by)",
            "favou?r of(?: [a-z]++){0,3}?|(?<!longer |cannot |not |you )use|using|via",
            "see|rely on|add(?:s|ed)?|introduced?|new",
            "(?:is|are) now(?: called| named| under)?|becomes?|to have|to match|include|as|instead,?",
            DEFAULT_VALUE);
    private static final String LEADS_TO_CONTEXT = anyOf(
            "(?<!instead |default |value |values |removal |deprecation )of|of type|of \\w++ crd?",
            "(?<!support |default |defaults |value )for|in|from|under|on|inside|within|with|when");
    private static final Pattern BEFORE_NEW = Pattern.compile(anyOf("\\b" + LEADS_TO_NEW, "[-=]+>|→") + UP_TO_NAME);
    private static final Pattern BEFORE_CONTEXT = Pattern.compile("\\b" + LEADS_TO_CONTEXT + UP_TO_NAME);
    private static final Pattern LIST_GOES_ON = Pattern.compile("\\W{0,2}(?:,|,? (?:and|or|&)|/| >) ?(?:the )?\\W?");
    private static final String IS_GONE =
            "(?:is|are|was|were|has been|have been|will be) (?:now )?(?:removed|deprecated|renamed|dropped|replaced)";
    private static final Pattern AFTER_OLD = Pattern.compile("^\\W? (?:\\w++ ){0,2}?" + anyOf(IS_GONE, "no longer"));
    private static final Pattern CHANGE = compileAny(
            "\\b(?:remov|drop|deprecat|renam|moved?\\b|replac|chang|delet|obsolete|ignored)",
            "\\b(?:no longer|not supported|instead of|now\\b|default|disallow|restrict|must)");
    private static final Pattern ALLOWS = Pattern.compile("\\b(?:may|can) now (?!only\\b)");
    private static final Pattern OPENS_WITH_CHANGE = compileAny(
            "chang|move|switch|replac|now\\b|increas|decreas|lower|rais|normali[sz]", "\\w++ (?:the )?default\\b");
    private static final Pattern POSSESSIVE = Pattern.compile("\\W?(?: [a-z]++)?['’]s ");
    private static final Pattern SECTION_AS_SCOPE = Pattern.compile("\\[[\\w.-]++]: ");
    private static final Pattern KEY_PATH = Pattern.compile("\\.?\\w[\\w-]*+\\.(?!(?:ya?ml|json|toml|md)$)[\\w.-]++");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?;](?<!\\be\\.g.|\\bi\\.e.)\\s");

    private Subjects() {}

    /**
     * Whether an entry's opening words say that something existing changes, as "Switch `a` to `b`" does, even if the
     * entry is not flagged as breaking or risky.
     */
    static boolean tellOfChange(Text words) {
        String opening = words.plain()
                .substring(0, Math.min(words.length(), 4 * LOOK_BACK))
                .toLowerCase(Locale.ROOT);
        boolean changes = OPENS_WITH_CHANGE.matcher(opening).lookingAt() || opening.contains("instead of");
        boolean marksAName = !words.runs().isEmpty() || opening.contains("\"");
        return (changes && marksAName) || !PlainNames.in(words).isEmpty();
    }

    static boolean hasWordOfChange(Text sentence) {
        return CHANGE.matcher(sentence.plain().toLowerCase(Locale.ROOT)).find();
    }

    /**
     * Returns the settings that an entry or note removes, renames or changes. It is passed as its first paragraph,
     * followed by everything that is nested under that.
     */
    public static List<Subject> in(List<Block> blocks) {
        Map<String, Subject> subjects = new LinkedHashMap<>();
        Set<String> newNames = new HashSet<>();
        for (int i = 0; i < blocks.size() && subjects.size() < MOST; i++) {
            Block block = blocks.get(i);
            if (block.type() != Block.Type.CODE) {
                boolean opensItem = i == 0 || block.isBullet() || block.type() == Block.Type.TABLE;
                inProse(block.text(), opensItem, subjects, newNames);
            } else if (i == 0 || showsOld(blocks.get(i - 1).text().plain())) {
                inCode(block.text().plain())
                        .filter(name -> !newNames.contains(name))
                        .forEach(name -> subjects.putIfAbsent(name, new Subject(name, List.of())));
            }
        }
        if (subjects.isEmpty() && newNames.isEmpty()) {
            return inPassing(blocks);
        }
        return subjects.values().stream().limit(MOST).toList();
    }

    /**
     * Returns the settings that an item names only in passing, for when its sentences about the change name none. "The
     * old loader is deprecated. Check `tank.loader` in your values." gives "tank.loader". Only a path counts, because a
     * single word in such a sentence is as often a value or a command.
     */
    private static List<Subject> inPassing(List<Block> blocks) {
        Map<String, Subject> subjects = new LinkedHashMap<>();
        Set<String> newNames = new HashSet<>();
        blocks.stream()
                .filter(block -> block.type() != Block.Type.CODE)
                .forEach(block -> inSentence(block.text(), subjects, newNames));
        return subjects.values().stream()
                .filter(subject -> KEY_PATH.matcher(subject.name).matches())
                .limit(MOST)
                .toList();
    }

    /** Whether the words above a code block say that it shows the old settings, as "Before:" does. */
    private static boolean showsOld(String leadIn) {
        String end =
                leadIn.substring(Math.max(0, leadIn.length() - 2 * LOOK_BACK)).toLowerCase(Locale.ROOT);
        return end.matches("(?s).*\\b(?:before|old|previous\\w*|removed|deprecated|renamed|dropped)\\b[^.]*\\W*")
                && !end.matches("(?s).*\\b(?:instead|after|new)\\W*");
    }

    /**
     * Returns the settings that a code block shows as changed. It takes the first name on each line, which is the old
     * one in "old -> new", and skips the lines that a diff adds.
     */
    private static Stream<String> inCode(String code) {
        if (code.lines().anyMatch(line -> line.startsWith("@@ "))) {
            // In a unified diff, a setting counts as removed only if it is on a "-" line and on no "+" line.
            List<String> kept = inLines(withSign('+', code)).toList();
            return inLines(withSign('-', code)).filter(name -> !kept.contains(name));
        }
        return inLines(code.lines());
    }

    private static Stream<String> withSign(char sign, String diff) {
        return diff.lines()
                .filter(line -> line.indexOf(sign) == 0 && !line.startsWith("--- ") && !line.startsWith("+++ "))
                .map(line -> line.substring(1).replaceFirst("\\s#.*", ""));
    }

    private static Stream<String> inLines(Stream<String> lines) {
        return lines.map(String::strip)
                .filter(line -> !line.startsWith("+") && !line.startsWith("#") && !line.endsWith(":"))
                .flatMap(line -> NameFinder.in(Text.of(line)).stream().limit(1))
                .map(NameFinder.Found::name)
                .filter(name -> !name.equals("apiVersion"));
    }

    /**
     * Collects the names of changed settings from those sentences of a text that describe a change. The first sentence
     * of an entry or a table is always read.
     */
    private static void inProse(Text text, boolean opensItem, Map<String, Subject> subjects, Set<String> newNames) {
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
            if ((opensItem && start == 0) || hasWordOfChange(sentence)) {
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
            if (!listed) {
                part = partAfter(plain.substring(Math.max(0, found.start() - LOOK_BACK), found.start()));
            }
            String after = plain.substring(found.end(), Math.min(plain.length(), found.end() + LOOK_BACK));
            boolean isScope =
                    found.start() == 0 && SECTION_AS_SCOPE.matcher(plain).lookingAt();
            if (part == Part.OLD && (isScope || POSSESSIVE.matcher(after).lookingAt())) {
                // A name in the possessive only says where a setting belongs. In "the `tower` output's `url` is
                // removed", `url` is removed and `tower` is not. The same holds for the section in "`[tower]`: `url` is
                // removed".
                part = Part.CONTEXT;
            }
            boolean saidOld = part == Part.NEW && AFTER_OLD.matcher(after).find();
            parts.computeIfAbsent(saidOld ? Part.OLD : part, unused -> new ArrayList<>())
                    .add(found.name());
            lastEnd = found.end();
        }
        List<String> contexts = parts.getOrDefault(Part.CONTEXT, List.of());
        List<Subject> old = parts.getOrDefault(Part.OLD, List.of()).stream()
                .map(name -> new Subject(name, contexts))
                .toList();
        if (old.isEmpty()) {
            old = withoutOldName(sentence, contexts);
        }
        for (Subject subject : old) {
            if (!newNames.contains(subject.name) && !removesPartOfKind(plain, subject.name)) {
                subjects.putIfAbsent(subject.name, subject);
            }
        }
        newNames.addAll(parts.getOrDefault(Part.NEW, List.of()));
    }

    /**
     * Returns the names to search for when a sentence does not write the changed setting as code. "Remove the console
     * sink" gives "console", and "The labels of `pads` have changed" gives the parent setting, `pads`. "The labels of
     * `pads` may now be empty" gives nothing, since allowing more cannot break a user's settings.
     */
    private static List<Subject> withoutOldName(Text sentence, List<String> contexts) {
        List<Subject> subjects = new ArrayList<>(PlainNames.in(sentence));
        if (!contexts.isEmpty() && !ALLOWS.matcher(sentence.plain()).find()) {
            String telling =
                    contexts.stream().filter(NameFinder::isDistinct).findFirst().orElse(contexts.get(0));
            subjects.add(new Subject(telling, List.of()));
        }
        return subjects;
    }

    /**
     * Whether a sentence removes only a part of a Kubernetes resource type, and not the type itself. "Remove empty
     * labels on the default `LaunchPad`" does not affect a user's LaunchPad objects.
     */
    private static boolean removesPartOfKind(String sentence, String name) {
        String removesFrom = "(?i:remov|drop)\\w*+ [\\w ]{1,60} (?:on|in|from) [\\w ]{0,30}";
        return name.matches("[A-Z][a-z]\\w++")
                && Pattern.compile(removesFrom + name).matcher(sentence).find();
    }

    private static Part partAfter(String words) {
        String lower = words.toLowerCase(Locale.ROOT);
        if (BEFORE_NEW.matcher(lower).find()) {
            return Part.NEW;
        }
        return BEFORE_CONTEXT.matcher(lower).find() ? Part.CONTEXT : Part.OLD;
    }
}
