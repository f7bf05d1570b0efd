package dev.relnotes.parse;

import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an entry's own words say about its kind and its danger. */
final class Wording {
    private static final Set<String> ADDING = Set.of("add", "adds", "added", "adding");
    private static final Set<String> FIXING = Set.of("fix", "fixes", "fixed", "fixing");
    private static final Pattern BREAKING = Pattern.compile(
            "(?<![Nn][Oo] |NON-|NOT A )(?:ACTION REQUIRED|BREAKING[ -]CHANGE)"
                    + "|(?i:(?:^|[.!] |\\n|[\\[(])(?:action required\\b|breaking(?: changes?)? ?(?:[:\\])⚠]|$)))|breaking ?(?::warning:|⚠)");

    private static final Cues CUES = new Cues(List.of("breaking required"));

    private Wording() {}

    /** @param stated the kind that a marker or a heading gives, if any */
    static void classify(
            Entry.Builder entry, Text words, List<Block> details, @Nullable Kind stated, boolean statedBreaking) {
        String text = words.oneLine();
        Dependency bump = Dependencies.bump(text);
        boolean yields = stated == null || stated == Kind.CHORE || stated == Kind.CHANGE;
        Kind kind = bump != null && yields ? Kind.DEPENDENCY : stated == null ? inferred(text) : stated;
        boolean breaking = statedBreaking || marksBreaking(words);
        List<String> sentences = new ArrayList<>(List.of(text));
        for (Block block : details) {
            if (block.type() != Block.Type.CODE) {
                breaking |= marksBreaking(block.text());
                sentences.add(block.text().oneLine());
            }
        }
        entry.kind(kind)
                .kindInferred(stated == null)
                .dependency(bump)
                .breaking(breaking)
                .risks(Risks.of(kind, sentences));
    }

    private static Kind inferred(String text) {
        int end = text.indexOf(' ');
        String first = text.substring(0, end < 0 ? text.length() : end).toLowerCase(Locale.ROOT);
        return ADDING.contains(first) ? Kind.FEATURE : FIXING.contains(first) ? Kind.FIX : Kind.CHANGE;
    }

    /** Whether it carries a breaking marker anywhere; talk of "breaking changes" in a sentence is none. */
    static boolean marksBreaking(Text text) {
        String plain = text.plain();
        if (CUES.in(plain) == 0) {
            return false;
        }
        Matcher marker = BREAKING.matcher(plain);
        while (marker.find()) {
            if (!text.has(marker.end() - 1, Text.CODE)) {
                return true;
            }
        }
        return false;
    }
}
