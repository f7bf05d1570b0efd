package dev.relnotes.output.summary;

import dev.relnotes.impact.BreakingStatements;
import dev.relnotes.output.render.SafeTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.node.Code;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/**
 * A sentence of the notes, as a list of words. A code span or a link is one word, so shortening never cuts through one.
 *
 * @param listed whether it stands in a nested list or a code block, like the flags under "These flags are removed:"
 */
record Sentence(List<Word> words, boolean listed) {
    /**
     * Matches the words, such as "upgrade" and "migration", that mark a link's address or title as that of an upgrade
     * guide.
     */
    static final Pattern GUIDE = Pattern.compile("(?i)upgrad|migrat");

    private static final Pattern AFTER_SPACE = Pattern.compile("(?<= )");
    private static final Pattern LAST_WORD = Pattern.compile("(?i)(?!\\(?(?:e\\.g|i\\.e|vs|cf|etc)\\.).*[.!?][\"')]* ");

    /** The mark that opens one of GitHub's boxes, such as "[!WARNING]". */
    private static final Pattern ALERT = Pattern.compile("\\[![A-Z]++] ?");

    /** Matches the start of a table, up to the dashes under its header. */
    private static final Pattern TABLE = Pattern.compile("\\|[^\\n]*?\\|\\s*+\\| ?:?-{2}");

    private static final int HEADER_LINES = 2;
    private static final Pattern DANGLING = Pattern.compile("[\\s:;,]++$");
    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]++");

    /**
     * One unit of a sentence that shortening never splits: a word with the space after it, a code span, or a link's
     * text with its address.
     */
    record Word(String text, boolean code, @Nullable String url) {
        static Word plain(String text) {
            return new Word(text, false, null);
        }

        boolean isPlain() {
            return !code && url == null;
        }

        /** How many more brackets the word opens than it closes. */
        int opens() {
            return isPlain() ? count("([") - count(")]") : 0;
        }

        private int count(String signs) {
            return (int) text.chars().filter(c -> signs.indexOf(c) >= 0).count();
        }
    }

    /**
     * Splits a Markdown paragraph of the release notes into sentences. A full stop inside brackets does not end a
     * sentence.
     */
    static List<Sentence> allIn(Node paragraph, boolean listed) {
        if (TABLE.matcher(SafeTree.plain(paragraph)).lookingAt()) {
            return rowsIn(paragraph);
        }
        List<Sentence> sentences = new ArrayList<>();
        List<Word> words = new ArrayList<>();
        int depth = 0;
        for (Word word : wordsIn(SafeTree.children(paragraph))) {
            if (words.isEmpty() && ALERT.matcher(word.text).matches()) {
                continue;
            }
            words.add(word);
            depth = Math.max(0, depth + word.opens());
            if (depth == 0 && word.isPlain() && LAST_WORD.matcher(word.text).matches()) {
                sentences.add(new Sentence(words, listed));
                words = new ArrayList<>();
            }
        }
        sentences.add(new Sentence(words, listed));
        sentences.removeIf(sentence -> sentence.text().isEmpty());
        return sentences;
    }

    /** Turns each row of a table, below its header, into a listed sentence with dashes between the cells. */
    private static List<Sentence> rowsIn(Node table) {
        List<List<Node>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        for (Node node : SafeTree.children(table)) {
            if (node instanceof SoftLineBreak) {
                lines.add(new ArrayList<>());
            } else {
                lines.get(lines.size() - 1).add(node);
            }
        }
        return lines.stream()
                .skip(HEADER_LINES)
                .map(line -> new Sentence(withoutBars(wordsIn(line)), true))
                .filter(row -> !row.text().isEmpty())
                .toList();
    }

    private static List<Word> withoutBars(List<Word> row) {
        List<Word> words = new ArrayList<>();
        for (int at = 0; at < row.size(); at++) {
            Word word = row.get(at);
            String bar = at == 0 || at == row.size() - 1 ? "" : "–";
            words.add(word.isPlain() ? Word.plain(word.text.replace("|", bar)) : word);
        }
        return words.stream().dropWhile(word -> word.text.isBlank()).toList();
    }

    private static List<Word> wordsIn(List<Node> nodes) {
        List<Word> words = new ArrayList<>();
        for (Node node : nodes) {
            if (node instanceof Text text) {
                AFTER_SPACE.splitAsStream(text.getLiteral()).map(Word::plain).forEach(words::add);
            } else if (node instanceof Code code) {
                words.add(new Word(code.getLiteral(), true, null));
            } else if (node instanceof Link link) {
                words.add(new Word(SafeTree.plain(link), false, link.getDestination()));
            } else if (node instanceof SoftLineBreak) {
                endWithSpace(words);
            } else {
                words.addAll(wordsIn(SafeTree.children(node)));
            }
        }
        return words;
    }

    private static void endWithSpace(List<Word> words) {
        int last = words.size() - 1;
        if (last >= 0 && words.get(last).isPlain()) {
            words.set(last, Word.plain(words.get(last).text + " "));
        } else {
            words.add(Word.plain(" "));
        }
    }

    String text() {
        return words.stream().map(Word::text).collect(Collectors.joining()).strip();
    }

    /**
     * Reduces a text to its letters and digits in lower case, so that two copies compare equal whatever their markup.
     */
    static String letters(String text) {
        return NO_LETTER_OR_DIGIT.matcher(text.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    boolean namesAny(Collection<String> names) {
        String text = text();
        return names.stream().anyMatch(text::contains);
    }

    boolean saysBreaking() {
        return BreakingStatements.in(dev.relnotes.outline.Text.of(text()));
    }

    boolean linksToGuide() {
        return words.stream()
                .anyMatch(word ->
                        word.url != null && GUIDE.matcher(word.text + word.url).find());
    }

    /** Whether the sentence ends in a colon and so introduces what follows, as "These flags are removed:" does. */
    boolean leadsIn() {
        return text().endsWith(":");
    }

    /**
     * Shortens the sentence to about {@code maxLength} characters and marks the cut with "…". It cuts only between
     * words and outside brackets.
     */
    Sentence shortened(int maxLength) {
        int length = 0;
        int depth = 0;
        int kept = 0;
        for (int i = 0; i < words.size() && length <= maxLength; i++) {
            length += words.get(i).text.length();
            depth = Math.max(0, depth + words.get(i).opens());
            if (depth == 0) {
                kept = i + 1;
            }
        }
        if (kept == words.size()) {
            return this;
        }
        if (kept == 0) {
            // The whole sentence is in brackets, and a sentence is never shortened inside brackets, so it stays whole.
            return this;
        }
        return new Sentence(words.subList(0, kept), listed).endingWith(" …");
    }

    /** Returns the sentence with the given ending, which replaces any colon, semicolon or comma at its end. */
    Sentence endingWith(String ending) {
        List<Word> changed = new ArrayList<>(words);
        while (!changed.isEmpty() && changed.get(changed.size() - 1).isPlain()) {
            String last =
                    DANGLING.matcher(changed.remove(changed.size() - 1).text).replaceFirst("");
            if (!last.isEmpty()) {
                changed.add(Word.plain(last));
                break;
            }
        }
        changed.add(Word.plain(ending));
        return new Sentence(changed, listed);
    }

    /**
     * Whether the sentence already ends in punctuation such as "." or "!", so that none must be added before the next
     * sentence.
     */
    boolean isClosed() {
        Word last = words.get(words.size() - 1);
        return last.isPlain() && text().matches("(?s).*[.!?…][\"')]*");
    }
}
