package dev.relnotes.review.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Searches one of the user's files for names from the release notes. The file may hold secrets, so the results carry
 * line numbers and none of its text.
 */
final class FileSearch implements FileKind.Listener {
    /** A name from the release notes, and the number of a line in the user's file that has it. */
    record Match(Wanted wanted, int line) {}

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d_./-]++");

    /**
     * A line of the user's file with this many characters was not written by hand, so a value on it is assumed not to
     * continue on the next line.
     */
    private static final int LONG_LINE = 2_000;

    private static final int MOST_WRAPPED_LINES = 100;
    private static final int LONGEST_CHOICE = 40;

    private final SubjectIndex index;
    private final Content file;
    private final List<Match> matches = new ArrayList<>();
    private final Set<String> wordsOfCode = new HashSet<>();

    private FileSearch(SubjectIndex index, Content file) {
        this.index = index;
        this.file = file;
    }

    /**
     * Finds the names from the release notes in one of the user's files, in the order of their lines. To save time, a
     * file that has no part of any name is not parsed.
     */
    static List<Match> matches(String name, String text, SubjectIndex index) {
        if (!index.hasCandidates(text)) {
            return List.of();
        }
        FileSearch search = new FileSearch(index, Content.ofFile(name, text));
        FileKind.read(search.file, search);
        search.matches.sort(Comparator.comparingInt(Match::line));
        return search.matches;
    }

    @Override
    public void key(Place parent, String key, String value, int line) {
        for (Wanted wanted : index.candidates(key)) {
            if (parent.isConfiguration() && ConfigRules.isKey(wanted, parent, key, value)) {
                matches.add(new Match(wanted, line));
            }
        }
        if (value.length() <= LONGEST_CHOICE) {
            for (Wanted wanted : index.candidates(value)) {
                if (parent.isConfiguration() && ConfigRules.isChoice(wanted, parent, key, value)) {
                    matches.add(new Match(wanted, line));
                }
            }
        }
    }

    @Override
    public void text(Place place, String text, int line) {
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            for (Wanted wanted : index.candidates(word.group())) {
                if (ConfigRules.isWord(wanted, place, text, word) && place.isConfiguration()) {
                    matches.add(new Match(wanted, lineOf(word.group(), line)));
                }
            }
        }
    }

    @Override
    public void code(String text, int line) {
        for (Wanted wanted : index.candidates(text)) {
            if (CodeRules.isUsed(wanted, text, this::hasWord)) {
                matches.add(new Match(wanted, line));
            }
        }
    }

    private boolean hasWord(String word) {
        if (wordsOfCode.isEmpty()) {
            wordsOfCode.addAll(List.of(file.text().split("\\W++", -1)));
        }
        return wordsOfCode.contains(word);
    }

    /**
     * Finds the line on which a matched word stands. A parser tells only where a value starts, and a long value may be
     * wrapped over several lines.
     */
    private int lineOf(String word, int firstLine) {
        int last = Math.min(file.lines().size(), firstLine + MOST_WRAPPED_LINES);
        for (int line = firstLine; line <= last; line++) {
            String text = file.lines().get(line - 1);
            if (text.length() > LONG_LINE || text.contains(word)) {
                return line;
            }
        }
        return firstLine;
    }
}
