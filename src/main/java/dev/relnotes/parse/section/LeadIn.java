package dev.relnotes.parse.section;

import dev.relnotes.impact.BreakingStatements;
import dev.relnotes.impact.Impact;
import dev.relnotes.impact.Subjects;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Note;
import dev.relnotes.model.Risk;
import dev.relnotes.outline.Block;
import dev.relnotes.outline.Text;
import dev.relnotes.parse.entry.SectionContext;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.HeadingMeaning.Role;
import dev.relnotes.parse.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a sentence such as "This release includes the following bugfixes:" says about the list below it. */
final class LeadIn {
    private static final int MAX_LENGTH = 300;
    private static final String FOLLOWING = "following (?:\\w+ )??(\\w+(?: (?:bugs|fixes|issues|changes))?)";
    private static final String REST_OF_CLAUSE = "(?: (?:in|for|to|are|were|have|has) .*)?";
    private static final Pattern SUBJECT =
            Pattern.compile("(?i)(?:" + FOLLOWING + REST_OF_CLAUSE + "|(\\w+) include):$");

    private static final Pattern BOX_LABEL = Pattern.compile("^\\[!\\w++]\\s*+");
    private static final Pattern POINTS_DOWN =
            Pattern.compile("(?i)\\b(?:(?:the following|these) (?:\\w++ )?(?:changes|steps|items)"
                    + "|(?:changes|steps|items|listed) below)\\b");

    /** Matches the end of a sentence whose list has the replacements, as "was removed in favour of these:" does. */
    private static final Pattern WHAT_STAYS = Pattern.compile("(?i)\\b(?:favou?r of|replaced (?:by|with)|use|only)"
            + "(?: (?:one of )?(?:these|the following)[\\w ]{0,30}+)?:$|\\b(?:instead|kept|remains?):$");

    private LeadIn() {}

    /**
     * Gives a note such as "These flags were removed:" the names that stand below it as its subjects, since neither the
     * sentence nor a bullet that is only a name would be found in the user's files alone.
     *
     * @param sentence the note's paragraph, followed by the rest of the release
     */
    static Note withNamesBelow(Note note, List<Block> sentence) {
        if (!note.text().endsWith(":") || sentence.size() == 1 || !endsInChangeOfNames(sentence.get(0))) {
            return note;
        }
        List<Block> whole = new ArrayList<>(sentence.subList(0, 1));
        Block next = sentence.get(1);
        if (next.type() == Block.Type.TABLE || next.type() == Block.Type.CODE) {
            whole.add(next);
        } else if (!note.urgent()) {
            // The bullets under a breaking sentence are breaking entries, which have subjects of their own.
            sentence.stream()
                    .skip(1)
                    .takeWhile(Block::inList)
                    .filter(LeadIn::onlyDescribesName)
                    .forEach(whole::add);
        }
        return note.withSubjects(
                Subjects.in(whole).stream().map(Subjects.Subject::name).toList());
    }

    private static boolean endsInChangeOfNames(Block paragraph) {
        Text last = paragraph.text().from(paragraph.text().oneLine().lastIndexOf(". ") + 1);
        boolean listsOthers = WHAT_STAYS.matcher(last.oneLine()).find();
        return !listsOthers
                && Impact.of(List.of(paragraph.withText(last)), null, false).risks().stream()
                        .anyMatch(risk -> risk != Risk.BEHAVIOR);
    }

    /** Whether a bullet opens with a name and tells of no change itself, as "`--pad`: the pad to use" does. */
    private static boolean onlyDescribesName(Block bullet) {
        List<Block> alone = List.of(bullet);
        return bullet.isBullet()
                && Subjects.in(alone).stream()
                        .anyMatch(name -> bullet.text().plain().startsWith(name.name()))
                && Impact.of(alone, null, false).subjects().isEmpty();
    }

    static SectionContext contextOf(Block sentence, List<Block> list, SectionContext outer) {
        String text = sentence.text().oneLine();
        if (marksListAsBreaking(sentence)) {
            return outer.ledInBy(outer.role() == Role.WHATS_NEW ? Role.WHATS_NEW : Role.CHANGES, null, true);
        }
        if (ContributorLists.leadIn(text) && ContributorLists.areNames(list)) {
            return outer.ledInBy(Role.CONTRIBUTORS, null, false);
        }
        Matcher subject = SUBJECT.matcher(text.substring(Math.max(0, text.length() - MAX_LENGTH)));
        if (!text.endsWith(":") || !subject.find()) {
            return outer;
        }
        HeadingMeaning meaning = Vocabulary.meaning(Objects.requireNonNullElse(subject.group(1), subject.group(2)));
        if (meaning.role() == Role.PROSE) {
            return outer.ledInBy(Role.PROSE, null, false);
        }
        if (meaning.isLabel() && outer.kind() == null && meaning.kind() != Kind.CHANGE) {
            return outer.ledInBy(outer.role(), meaning.kind(), false);
        }
        return outer;
    }

    /**
     * Whether a paragraph says that the list below it holds breaking changes, as "Before upgrading, do this:" does. A
     * warning box with a statement of its own, such as "Version 2 needs Java 21.", says nothing about the list.
     */
    private static boolean marksListAsBreaking(Block paragraph) {
        if (paragraph.isLoneAlert() || BreakingStatements.leadsIn(paragraph.text())) {
            return true;
        }
        String words = BOX_LABEL.matcher(paragraph.text().oneLine()).replaceFirst("");
        HeadingMeaning meaning = Vocabulary.meaning(words);
        boolean pointsDown = words.endsWith(":") || POINTS_DOWN.matcher(words).find();
        if (meaning.breaking() && (meaning.exact() || (words.endsWith(":") && !words.contains(". ")))) {
            return true;
        }
        boolean warning = words.length() < paragraph.text().length() || !words.contains(". ");
        return warning
                && pointsDown
                && Impact.of(List.of(paragraph), null, false).breaking();
    }
}
