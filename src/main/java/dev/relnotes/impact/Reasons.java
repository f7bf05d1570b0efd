package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyWord;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.model.Risk;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.util.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Picks the sentence that explains why an entry or note is breaking, risky or a security fix, which is shown as its
 * reason. In "Use less memory. This removes {@code max_burn}." that is the second sentence. This also works on entries
 * loaded from stored JSON or YAML.
 */
public final class Reasons {
    /**
     * One sentence of an entry or note, with its position among the sentences and the index of the paragraph or bullet
     * that it is in.
     */
    private record Sentence(Text text, int index, int block) {}

    private static final String MARK_WORD = anyWord(
            "this|these|it|is|are|an?|the|may|be|note|that|has|release|change[sd]?|potential\\w*+|technically|minor",
            "breaking|backwards?|incompatible|not|compatible|action|required|fix\\w*+|addresses|see|security|issue",
            "vulnerability|cve-[\\d-]++|ghsa-[\\w-]++");

    /** A sentence such as "This is a breaking change." or "Fixes CVE-2026-1234.", which does not say what changed. */
    private static final Pattern BARE = Pattern.compile("(?i)(?:[^\\p{L}]*+" + MARK_WORD + "){1,10}+[^\\p{L}]*+");

    /**
     * Matches the punctuation between a listed setting's name and its description, such as the colon in "--pad: the pad
     * to use".
     */
    private static final Pattern DESCRIPTION = Pattern.compile(":| [-–—(]");

    private static final int MAX_NAMES = 12;
    private static final int MAX_LENGTH = 700;
    private static final Pattern CLOSING_COLON = Pattern.compile(" ?:$");
    private static final Pattern BOX_LABEL = Pattern.compile("^\\[![A-Za-z]++]\\s++");

    private Reasons() {}

    /**
     * Returns the release with a reason, which is one explaining sentence, on each entry and note that is breaking,
     * risky or a security fix. Existing reasons are kept.
     */
    public static Release filled(Release release) {
        if (release.items().stream().noneMatch(Reasons::lacksReason)) {
            return release;
        }
        List<Note> notes = new ArrayList<>(release.notes());
        for (int at = 0; at < notes.size(); at++) {
            Note note = notes.get(at);
            if (lacksReason(note)) {
                notes.set(at, note.withReason(ofNote(release, at)));
            }
        }
        return release.withContent(
                release.entries().stream().map(Reasons::filled).toList(), notes);
    }

    /**
     * Returns the entry with the sentence that explains why it is breaking, risky or a security fix. An entry that is
     * none of these, or has such a reason already, is returned unchanged.
     */
    public static Entry filled(Entry entry) {
        if (!lacksReason(entry)) {
            return entry;
        }
        boolean oneSentence = entry.details().isEmpty()
                && Sentences.written(Text.of(entry.text())).size() == 1;
        String reason = oneSentence ? entry.text() : of(entry);
        return entry.toBuilder().reason(withNames(reason, List.of())).build();
    }

    private static boolean lacksReason(Item item) {
        return item.reason() == null
                && (item.breaking() || item.security() || !item.risks().isEmpty());
    }

    /**
     * Returns the sentence that explains why a note matters. If that ends in a colon, as "These flags are gone:" does,
     * the names from the list or code block below the note are appended.
     */
    private static String ofNote(Release release, int index) {
        Note note = release.notes().get(index);
        String reason = of(note);
        if (!reason.endsWith(":")) {
            return withNames(reason, List.of());
        }
        Optional<Note> next = release.notes().stream().skip(index + 1L).findFirst();
        int end = next.map(Note::line).orElse(Integer.MAX_VALUE);
        List<Item> below = release.entries().stream()
                .filter(entry -> entry.line() > note.line()
                        && entry.line() < end
                        && Objects.equals(entry.section(), note.section()))
                .map(Item.class::cast)
                .toList();
        if (below.isEmpty()) {
            below = release.notes().stream()
                    .skip(index + 1L)
                    .limit(1)
                    .filter(later -> Objects.equals(later.section(), note.section()))
                    .map(Item.class::cast)
                    .toList();
        }
        return withNames(
                reason,
                below.stream()
                        .flatMap(item -> StoredImpact.blocks(item).stream().limit(1))
                        .flatMap(Reasons::namesIn)
                        .toList());
    }

    private static String of(Item item) {
        List<Block> blocks = StoredImpact.blocks(item);
        List<Sentence> sentences = sentencesOf(blocks);
        if (sentences.isEmpty()) {
            return item.text();
        }

        if (sentences.size() == 1) {
            return withListBelow(sentences.get(0), blocks);
        }
        Optional<Sentence> marking = marking(item, sentences);
        if (marking.isEmpty()) {
            boolean onlySecurity =
                    item.security() && !item.breaking() && item.risks().isEmpty();
            return withListBelow(onlySecurity ? sentences.get(0) : mostTelling(sentences), blocks);
        }
        String reason = withListBelow(marking.get(), blocks);
        if (!BARE.matcher(reason).matches()) {
            return reason;
        }
        int at = marking.get().index;
        List<Sentence> others = new ArrayList<>(sentences);
        others.remove(at);
        Sentence other = item.breaking() ? mostTelling(others) : others.get(0);
        String words = withListBelow(other, blocks);
        boolean onlyLabel = item.breaking() && !reason.endsWith(".");
        if (onlyLabel) {
            return words;
        }
        return other.index < at ? joined(words, reason) : joined(reason, words);
    }

    private static List<Sentence> sentencesOf(List<Block> blocks) {
        List<Sentence> sentences = new ArrayList<>();
        for (int at = 0; at < blocks.size(); at++) {
            Block block = blocks.get(at);
            List<Text> texts = block.type() == Block.Type.TABLE ? rowsOf(block) : Sentences.written(block.text());
            for (Text text : texts) {
                if (block.type() != Block.Type.CODE
                        && text.plain().chars().anyMatch(Character::isLetter)
                        && !block.isLoneAlert()) {
                    sentences.add(new Sentence(text, sentences.size(), at));
                }
            }
        }
        return sentences;
    }

    /** The rows of a table without its header and the line of dashes under that. */
    private static List<Text> rowsOf(Block table) {
        List<Text> rows = table.text().split('\n');
        return rows.subList(Math.min(2, rows.size() - 1), rows.size());
    }

    /**
     * Returns the first sentence of a breaking entry that says it is breaking, or the first sentence of a security fix
     * that says it is one. A label such as "[!WARNING]" does not count as saying so.
     */
    private static Optional<Sentence> marking(Item item, List<Sentence> sentences) {
        if (item.breaking()) {
            return first(sentences, text -> BreakingStatements.in(withoutBoxLabel(text)));
        }
        if (item.security()) {
            return first(
                    sentences,
                    text -> SecurityStatements.in(text)
                            || !Advisories.in(List.of(text)).isEmpty());
        }
        return Optional.empty();
    }

    private static Optional<Sentence> first(List<Sentence> sentences, Predicate<Text> test) {
        return sentences.stream().filter(sentence -> test.test(sentence.text)).findFirst();
    }

    /**
     * Returns the sentence of an entry that best says what changes, such as one that removes a named setting. In a tie
     * the first sentence wins.
     */
    private static Sentence mostTelling(List<Sentence> sentences) {
        Sentence best = sentences.get(0);
        int bestWeight = -1;
        for (Sentence sentence : sentences) {
            int weight = weight(sentence.text);
            if (weight > bestWeight) {
                best = sentence;
                bestWeight = weight;
            }
        }
        return best;
    }

    /**
     * Scores how well a sentence explains a change. A specific risk such as a removal scores higher than a general
     * change of behaviour, and naming a setting raises either score.
     */
    private static int weight(Text sentence) {
        List<Risk> risks = Risks.of(null, Risks.findings(null, List.of(sentence)));
        if (risks.isEmpty()) {
            return Subjects.hasWordOfChange(sentence) && namesSomething(sentence) ? 1 : 0;
        }
        int weight = risks.contains(Risk.BEHAVIOR) ? 2 : 4;
        return namesSomething(sentence) ? weight + 1 : weight;
    }

    private static boolean namesSomething(Text sentence) {
        return sentence.plain().endsWith(":") || !NameFinder.in(sentence).isEmpty();
    }

    private static String joined(String first, String second) {
        return first.replaceFirst("[.:!]?$", ".") + " " + second;
    }

    /**
     * Returns a sentence as plain text. If it ends its paragraph with a colon, as "These flags are gone:" may, the
     * names from the list or code below it are appended.
     */
    private static String withListBelow(Sentence sentence, List<Block> blocks) {
        String words = withoutBoxLabel(sentence.text).oneLine();
        if (!words.endsWith(":") || sentence.block + 1 == blocks.size()) {
            return words;
        }
        Block first = blocks.get(sentence.block + 1);
        if (!first.isBullet()) {
            return withNames(words, namesIn(first).toList());
        }
        return withNames(
                words,
                blocks.stream()
                        .skip(sentence.block + 1L)
                        .takeWhile(block -> block.level() >= first.level())
                        .filter(block -> block.isBullet() && block.level() == first.level())
                        .flatMap(Reasons::namesIn)
                        .toList());
    }

    /**
     * Shortens a bullet or code block below a sentence such as "These flags are gone:". It gives the setting's name
     * that the bullet starts with, or else the bullet's first sentence.
     */
    private static Stream<String> namesIn(Block block) {
        if (block.type() == Block.Type.CODE) {
            return block.text()
                    .plain()
                    .lines()
                    .map(String::strip)
                    .flatMap(Reasons::nameInLineOfCode)
                    .distinct();
        }
        if (block.type() == Block.Type.TABLE) {
            return rowsOf(block).stream()
                    .map(row -> row.plain().replaceFirst("^\\| *+", "").split(" ?\\|", 2)[0]);
        }
        Text sentence = Sentences.written(block.text()).get(0);
        List<NameFinder.Found> names = NameFinder.in(sentence);
        boolean describesName = !names.isEmpty()
                && names.get(0).start() == 0
                && DESCRIPTION
                        .matcher(sentence.plain())
                        .region(names.get(0).end(), sentence.length())
                        .lookingAt();
        String words = describesName ? sentence.slice(0, names.get(0).end()).oneLine() : sentence.oneLine();
        return Stream.of(words.replaceFirst("[.,;:]$", ""));
    }

    /**
     * Returns the setting that a line of code names: the whole line if it is one word, or "max_burn" for a line such as
     * "max_burn: 3".
     */
    private static Stream<String> nameInLineOfCode(String line) {
        if (line.matches("[-\\w][\\w./-]++")) {
            return Stream.of(line);
        }
        return NameFinder.in(Text.of(line)).stream().limit(1).map(NameFinder.Found::name);
    }

    private static String withNames(String sentence, List<String> names) {
        String words = Excerpts.shortened(BOX_LABEL.matcher(sentence).replaceFirst(""), MAX_LENGTH);
        if (names.isEmpty()) {
            return CLOSING_COLON.matcher(words).replaceFirst("");
        }
        String shown = String.join(", ", names.subList(0, Math.min(names.size(), MAX_NAMES)));
        String more = names.size() > MAX_NAMES ? " and " + (names.size() - MAX_NAMES) + " more" : "";
        return words + " " + Excerpts.shortened(shown.replaceFirst(":$", ""), MAX_LENGTH) + more;
    }

    private static Text withoutBoxLabel(Text text) {
        Matcher label = BOX_LABEL.matcher(text.plain());
        return label.find() ? text.from(label.end()) : text;
    }
}
