package dev.relnotes.parse.section;

import dev.relnotes.impact.BreakingStatements;
import dev.relnotes.model.Kind;
import dev.relnotes.outline.Block;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Vocabulary;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a sentence says of the list below it: "This release includes the following bugfixes:". */
final class LeadIn {
    private static final int MAX_LENGTH = 300;
    private static final Pattern SUBJECT = Pattern.compile(
            "(?i)(?:following (?:\\w+ )??(\\w+(?: (?:bugs|fixes|issues|changes))?)(?: (?:in|for|to|are|were|have|has) .*)?|(\\w+) include):$");

    private LeadIn() {}

    /** @param list the blocks after the sentence */
    static SectionContext contextOf(Block sentence, List<Block> list, SectionContext outer) {
        String text = sentence.text().oneLine();
        if (sentence.isLoneAlert() || BreakingStatements.leadsIn(sentence.text())) {
            return outer.ledInBy(outer.role() == Role.WHATS_NEW ? Role.WHATS_NEW : Role.CHANGES, null, true);
        }
        if (ContributorLists.leadIn(text) && ContributorLists.areNames(list)) {
            return outer.ledInBy(Role.CONTRIBUTORS, null, false);
        }
        Matcher subject = SUBJECT.matcher(text.substring(Math.max(0, text.length() - MAX_LENGTH)));
        if (!text.endsWith(":") || !subject.find()) {
            return outer;
        }
        HeadingMeaning meaning = Vocabulary.meaning(subject.group(1) == null ? subject.group(2) : subject.group(1));
        if (meaning.role() == Role.PROSE) {
            return outer.ledInBy(Role.PROSE, null, false);
        }
        return meaning.isLabel() && outer.kind() == null && meaning.kind() != Kind.CHANGE
                ? outer.ledInBy(outer.role(), meaning.kind(), false)
                : outer;
    }
}
