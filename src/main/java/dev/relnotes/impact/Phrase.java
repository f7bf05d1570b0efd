package dev.relnotes.impact;

import java.util.List;

/**
 * A row of a table of wording.
 *
 * @param keywords beginnings of words, one of which every match has. The pattern is compiled and tried only on text with one
 */
record Phrase(String name, String keywords, LazyPattern pattern, String example, String counterExample) {
    Phrase(String name, String keywords, String regex, String example, String counterExample) {
        this(name, keywords, new LazyPattern(regex), example, counterExample);
    }

    static KeywordPrefilter prefilter(List<Phrase> table) {
        return new KeywordPrefilter(table.stream().map(Phrase::keywords).toList());
    }
}
