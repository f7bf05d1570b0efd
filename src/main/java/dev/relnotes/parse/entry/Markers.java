package dev.relnotes.parse.entry;

import dev.relnotes.model.Kind;
import dev.relnotes.parse.words.HeadingMeaning;
import dev.relnotes.parse.words.Vocabulary;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises markers in front of an entry that are more than a kind's name, and so would pass for components. */
final class Markers {
    private static final Pattern SEVERITY = Pattern.compile("(?i:minor|medium|trivial)|MAJOR");
    private static final Pattern KIND_AND_SEVERITY =
            Pattern.compile("(?i)(\\w++)[/ ](?:minor|medium|major|critical|low|high)");
    private static final Pattern UPGRADE = Pattern.compile("(?i)(?:upgrade|bump)(?:d|ed)?");
    private static final Pattern NAME_AND_VERSION = Pattern.compile("\\S++(?: \\S++){1,4}? v?\\d++\\.\\d");
    private static final Pattern TICKET = Pattern.compile("([A-Za-z]++) (?:[A-Z]++-)?\\d++(?::| [-–]) ");

    private Markers() {}

    /**
     * Returns the label that a marker stands for: "BUG" for "BUG/MEDIUM", "dependencies" for the "Upgrade" of "Upgrade:
     * Pebblekit 2.1", and an empty one for a severity alone, such as "MINOR". Null if it is no such marker.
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

    /** Returns the kind that a ticket's number opens an entry with, as in "Bug 412: Oil the vent", or null. */
    static @Nullable Kind kindOfTicket(String entry) {
        Matcher ticket = TICKET.matcher(entry);
        if (!ticket.lookingAt()) {
            return null;
        }
        HeadingMeaning meaning = Vocabulary.meaning(ticket.group(1));
        return meaning.isLabel() ? meaning.kind() : null;
    }
}
