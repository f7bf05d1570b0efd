package dev.relnotes.impact;

import static dev.relnotes.impact.Regex.anyWord;
import static dev.relnotes.impact.Regex.compileAny;

import dev.relnotes.outline.Text;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Recognises sentences that oblige the reader to do something, such as "You must convert your plans". In an upgrade
 * guide, such a sentence means the same as the heading "Action required". In a changelog it may only tell how a new
 * feature is used, so there it needs a label such as "Important:".
 */
public final class Demands {
    private static final String READERS =
            "\\b(?:you|we now|users|the user|operators|administrators)(?:['’]ll)?(?: [\\w§]++){0,8}? ";
    private static final String OBLIGED = "(?:must|needs? (?:first )?to|have to|has to|(?:are|be) required to)";

    /** Verbs that ask for work. "Please use" and "Please migrate" are left out, as they mostly follow a deprecation. */
    private static final String WORK =
            anyWord("adapt|adjust|update|replace|rename|remove|delete|uninstall|apply|ensure|make sure");

    private static final Pattern DEMAND = compileAny(
            READERS + OBLIGED + "\\b",
            "\\b" + OBLIGED + " (?:now )?be (?:\\w+ly )?(?:[\\w-]+ed|set|run|done)\\b",
            "\\bplease " + WORK,
            "\\b(?:make|be) sure (?:to|(?:that )?your?)\\b|\\bin order to upgrade\\b",
            "\\bif you\\b.*\\baccordingly\\b",
            "\\b(?:before|prior to) (?:you )?(?:upgrad(?:e|ing)|bumping)\\b");

    /** Words which show that the reader has a choice, as in "You may need to" or "To enable the lamp, you must". */
    private static final Pattern CHOICE = compileAny(
            "\\b(?:may|might|could|no longer|not) (?:\\w++ )?(?:need|have|has|be required|required)\\b",
            "n['’]t (?:need|have)\\b|\\bnothing\\b|\\bno (?:\\w++ )?(?:action|change|step)s?\\b",
            "\\bif you(?: would|['’]d)? (?:want|wish|like|prefer|choose|need to)\\b|\\bto (?:roll ?back|downgrade)\\b",
            "(?:^\\W*+|\\bin order )to (?:enable|use|try|opt|take advantage)\\b");

    private Demands() {}

    public static boolean in(Text text) {
        return Sentences.of(text).stream()
                .map(sentence -> sentence.toLowerCase(Locale.ROOT))
                .anyMatch(sentence -> DEMAND.matcher(sentence).find()
                        && !CHOICE.matcher(sentence).find());
    }
}
