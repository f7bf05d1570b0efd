package dev.relnotes.output.summary;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.output.render.SafeTree;
import dev.relnotes.output.summary.Sentence.Word;
import dev.relnotes.util.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/**
 * Condenses a release note to one line for the summary. A short note is given whole. Of a long one, the line has the
 * first sentence, the sentence that shows it to be breaking or risky, and those that name something found in the user's
 * files. A sentence that ends in a colon brings the list under it: "These flags are removed: --pad-port, --pad-host".
 */
final class Gist {
    /**
     * When a release note is condensed for the summary, optional sentences are added only while it stays within this
     * many characters.
     */
    private static final int ROOM = 280;

    /**
     * How many characters a condensed release note may fill if the user may have to act on it: it is breaking or risky,
     * or it names something in the user's files.
     */
    private static final int ROOM_TO_ACT = 450;

    private static final int MAX_SENTENCE = 360;
    private static final int MAX_CODE = 200;
    private static final int MOST_CODE_LINES = 3;
    private static final int MOST_FOR_HITS = 4;

    /** Splits a word such as "(--pad-port), " into the name and the punctuation around it. */
    private static final Pattern NAME = Pattern.compile("(?s)([(\"']*+)(.*?)([)\"'.,:;]* ?)");

    private final List<Sentence> sentences = new ArrayList<>();
    private final NavigableSet<Integer> chosen = new TreeSet<>();
    private final List<String> subjects;
    private final List<String> names;
    private final List<Word> words = new ArrayList<>();

    private Gist(Item item, List<String> names) {
        this.names = names;
        subjects = item.subjects();
        read(treeOf(item), false);
    }

    private static Node treeOf(Item item) {
        return item instanceof Entry entry ? SafeTree.of(entry) : SafeTree.of((Note) item);
    }

    /**
     * Condenses a release note to one line for the summary.
     *
     * @param sequel the following paragraphs that only continue the note; see {@link Sequels}
     * @param names the names to keep in the line if the note has them, such as the keys that were found in the user's
     *     files
     */
    static Gist of(Item item, List<Item> sequel, List<String> names) {
        Gist gist = new Gist(item, names);
        sequel.forEach(next -> gist.read(treeOf(next), next instanceof Entry));
        return gist.finished(item);
    }

    /**
     * Condenses a finding from comparing two Helm charts to one line. Many findings come with the same advice, so a
     * sentence that is already in {@code given} is left out, and each new sentence is added to that set.
     */
    static Gist ofCompared(Entry entry, Set<String> given) {
        Gist gist = new Gist(entry, List.of());
        if (!gist.sentences.isEmpty()) {
            gist.sentences
                    .subList(1, gist.sentences.size())
                    .removeIf(advice -> !advice.listed() && !given.add(advice.text()));
        }
        return gist.finished(entry);
    }

    private Gist finished(Item item) {
        if (!sentences.isEmpty()) {
            choose(item);
            join();
        }
        return this;
    }

    private void read(Node parent, boolean listed) {
        for (Node block : SafeTree.children(parent)) {
            if (block instanceof Paragraph) {
                sentences.addAll(Sentence.allIn(block, listed));
            } else if (block instanceof FencedCodeBlock code) {
                readCode(code.getLiteral());
            } else {
                read(block, listed || block instanceof ListItem);
            }
        }
    }

    /**
     * Takes a code block of a release note into the note's one-line summary. A few commands are quoted whole. Of a
     * longer block, only the lines that contain a relevant flag or key are taken.
     */
    private void readCode(String code) {
        List<String> lines = code.replace("\\\n", " ")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        if (lines.size() > MOST_CODE_LINES) {
            sentences.add(new Sentence(List.of(Word.plain("(" + lines.size() + " lines of code)")), true));
            lines = lines.stream()
                    .filter(line -> names.stream().anyMatch(line::contains))
                    .limit(MOST_CODE_LINES)
                    .toList();
        }
        for (String line : lines) {
            String shown = Excerpts.shortened(line.strip().replaceAll("\\s+", " "), MAX_CODE);
            sentences.add(new Sentence(List.of(new Word(shown, true, null)), true));
        }
    }

    private void choose(Item item) {
        chosen.add(0);
        String reason = Sentence.letters(item.reason() == null ? "" : item.reason());
        chooseFirst(sentence -> isSame(Sentence.letters(sentence.text()), reason));
        names.stream().limit(MOST_FOR_HITS).forEach(name -> chooseFirst(sentence -> sentence.namesAny(List.of(name))));
        chooseFirst(sentence -> sentence.namesAny(subjects));
        chooseFirst(Sentence::linksToGuide);
        // A topic of an upgrade guide may list several changes, and none that is marked as breaking may be cut.
        IntStream.range(0, sentences.size())
                .filter(at -> sentences.get(at).listed() && sentences.get(at).saysBreaking())
                .forEach(chosen::add);
        for (int at = 0; at < sentences.size(); at++) {
            boolean announced =
                    at > 0 && chosen.contains(at - 1) && sentences.get(at - 1).leadsIn();
            if (announced) {
                chosen.add(at);
            }
        }
        fill(item.risky() || !names.isEmpty() ? ROOM_TO_ACT : ROOM);
        chosen.removeIf(at -> at > 0 && isSubheading(at) && !chosen.contains(at + 1));
    }

    /**
     * Extends a condensed release note with the sentences that follow those already chosen, while there is room, since
     * they often say what to do.
     */
    private void fill(int room) {
        int length = chosen.stream().mapToInt(this::lengthOf).sum();
        for (int at = 1; at < sentences.size(); at++) {
            if (chosen.contains(at) || !chosen.contains(at - 1)) {
                continue;
            }
            Sentence sentence = sentences.get(at);
            // A sentence that ends in a colon is added to the summary only together with the sentence that it
            // introduces.
            int last = sentence.leadsIn() ? Math.min(at + 1, sentences.size() - 1) : at;
            int more = IntStream.rangeClosed(at, last).map(this::lengthOf).sum();
            boolean nameInList = sentence.listed() && sentence.words().size() <= 2;
            if (length + more <= (nameInList ? 2 * room : room)) {
                IntStream.rangeClosed(at, last).forEach(chosen::add);
                length += more;
            }
        }
    }

    private int lengthOf(int at) {
        return sentences.get(at).text().length();
    }

    /**
     * Whether a sentence of a release note is just a title, such as "Detection", which says nothing without the next
     * sentence.
     */
    private boolean isSubheading(int at) {
        Sentence sentence = sentences.get(at);
        boolean fewPlainWords =
                sentence.words().size() <= 2 && sentence.words().stream().allMatch(Word::isPlain);
        return fewPlainWords && !sentence.listed() && !sentence.isClosed() && at + 1 < sentences.size();
    }

    private static boolean isSame(String sentence, String reason) {
        return !reason.isEmpty() && !sentence.isEmpty() && (sentence.contains(reason) || reason.startsWith(sentence));
    }

    /**
     * Makes sure that a condensed release note has a sentence that passes the test. If it has none yet, the first such
     * sentence is added, with the sentence that introduces its list if it is a list item.
     */
    private void chooseFirst(Predicate<Sentence> test) {
        if (chosen.stream().map(sentences::get).anyMatch(test)) {
            return;
        }
        IntStream.range(0, sentences.size())
                .filter(at -> test.test(sentences.get(at)))
                .findFirst()
                .ifPresent(at -> {
                    chosen.add(at);
                    int lead = at;
                    while (lead > 0 && sentences.get(lead).listed()) {
                        lead--;
                    }
                    chosen.add(lead);
                });
    }

    private void join() {
        for (int at : chosen) {
            Sentence sentence = sentences.get(at).shortened(MAX_SENTENCE);
            boolean last = at == chosen.last();
            boolean skipsNext = at + 1 < sentences.size() && !chosen.contains(at + 1);
            words.addAll(sentence.endingWith(ending(sentence, at, skipsNext)).words());
            if (!last) {
                words.add(Word.plain(" "));
            }
        }
    }

    /**
     * Returns the punctuation to put after a sentence of a condensed release note, such as "…" if the next sentence is
     * left out.
     */
    private String ending(Sentence sentence, int at, boolean skipsNext) {
        if (skipsNext) {
            return sentence.text().endsWith("…") ? "" : " …";
        }
        if (sentence.isClosed()) {
            return "";
        }
        if (at == chosen.last()) {
            return sentence.leadsIn() ? "." : "";
        }
        if (sentence.leadsIn()) {
            return ":";
        }
        if (!sentences.get(at + 1).listed()) {
            return ".";
        }
        return sentence.listed() ? "," : ":";
    }

    String text() {
        return words.stream().map(Word::text).collect(Collectors.joining());
    }

    /**
     * Appends the condensed release note to a Markdown paragraph. The flags and keys that it is about are formatted as
     * code, even if the notes wrote them as plain text.
     */
    void appendTo(Node paragraph) {
        for (Word word : words) {
            Matcher name = NAME.matcher(word.text());
            if (word.url() != null) {
                paragraph.appendChild(SafeTree.link(word.text(), word.url()));
            } else if (word.code()) {
                paragraph.appendChild(SafeTree.code(word.text()));
            } else if (name.matches() && subjects.contains(name.group(2))) {
                paragraph.appendChild(new Text(name.group(1)));
                paragraph.appendChild(SafeTree.code(name.group(2)));
                paragraph.appendChild(new Text(name.group(3)));
            } else {
                paragraph.appendChild(new Text(word.text()));
            }
        }
    }
}
