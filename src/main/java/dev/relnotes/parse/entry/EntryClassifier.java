package dev.relnotes.parse.entry;

import dev.relnotes.impact.BreakingMarkers;
import dev.relnotes.impact.Risks;
import dev.relnotes.model.Dependency;
import dev.relnotes.model.Entry;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an entry's own words say about its kind and its danger. */
final class EntryClassifier {
    private static final Set<String> ADDING = Set.of("add", "adds", "added", "adding");
    private static final Set<String> FIXING = Set.of("fix", "fixes", "fixed", "fixing");

    private EntryClassifier() {}

    /** @param stated the kind that a marker or a heading gives, if any */
    static Entry classified(
            Entry.Builder entry, Text words, List<Block> details, @Nullable Kind stated, boolean statedBreaking) {
        String text = words.oneLine();
        Dependency bump = Dependencies.bump(text);
        boolean yields = stated == null || stated == Kind.CHORE || stated == Kind.CHANGE;
        Kind kind = bump != null && yields ? Kind.DEPENDENCY : stated == null ? inferred(text) : stated;
        boolean breaking = statedBreaking || BreakingMarkers.in(words);
        List<String> sentences = new ArrayList<>(List.of(text));
        for (Block block : details) {
            if (block.type() != Block.Type.CODE) {
                breaking |= BreakingMarkers.in(block.text());
                sentences.add(block.text().oneLine());
            }
        }
        return entry.kind(kind)
                .kindInferred(stated == null)
                .dependency(bump)
                .breaking(breaking)
                .risks(Risks.of(kind, sentences))
                .build();
    }

    private static Kind inferred(String text) {
        int end = text.indexOf(' ');
        String first = text.substring(0, end < 0 ? text.length() : end).toLowerCase(Locale.ROOT);
        return ADDING.contains(first) ? Kind.FEATURE : FIXING.contains(first) ? Kind.FIX : Kind.CHANGE;
    }
}
