package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Recognises unusual labels in front of an entry, such as "BUG/MEDIUM:" or "MINOR:", which give a kind of change or a
 * severity and would otherwise be mistaken for components.
 */
final class Markers {
    private static final Pattern SEVERITY = Pattern.compile("(?i:minor|medium|trivial)|MAJOR");
    private static final Pattern KIND_AND_SEVERITY =
            Pattern.compile("(?i)(\\w++)[/ ](?:minor|medium|major|critical|low|high)");
    private static final Pattern UPGRADE = Pattern.compile("(?i)(?:upgrade|bump)(?:d|ed)?");
    private static final Pattern NAME_AND_VERSION = Pattern.compile("\\S++(?: \\S++){1,4}? v?\\d++\\.\\d");
    private static final Pattern TICKET = Pattern.compile("([A-Za-z]++) (?:[A-Z]++-)?\\d++(?::| [-–]) ");

    private Markers() {}

    /**
     * Translates an unusual label in front of an entry into an ordinary one. "BUG/MEDIUM" gives "BUG", the "Upgrade" of
     * "Upgrade: Pebblekit 2.1" gives "dependencies", and a severity alone, such as "MINOR", gives an empty string. Any
     * other label gives null.
     */
    static @Nullable String label(String marker, String entry) {
        if (SEVERITY.matcher(marker).matches()) {
            return "";
        }
        if (UPGRADE.matcher(marker).matches() && NAME_AND_VERSION.matcher(entry).lookingAt()) {
            return "dependencies";
        }
        Matcher graded = KIND_AND_SEVERITY.matcher(marker);
        return graded.matches() ? graded.group(1) : null;
    }

    /**
     * Returns the kind of change that a ticket at the start of an entry implies, such as a fix for "Bug 412: Oil the
     * vent", or null if the entry starts with no ticket.
     */
    static @Nullable Kind kindOfTicket(String entry) {
        Matcher ticket = TICKET.matcher(entry);
        if (!ticket.lookingAt()) {
            return null;
        }
        HeadingMeaning meaning = Vocabulary.meaning(ticket.group(1));
        return meaning.isLabel() ? meaning.kind() : null;
    }
}
