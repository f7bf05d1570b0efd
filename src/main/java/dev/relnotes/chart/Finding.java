package dev.relnotes.chart;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Evidence;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Kind;
import dev.relnotes.model.Risk;
import dev.relnotes.tree.Value;
import dev.relnotes.util.Lists;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What comparing two versions of a Helm chart showed about one key of the values. The text names no version, and no
 * file or value of the user's, so that the id made from it stays the same while a pull request is updated.
 *
 * @param advice what happened and what to do about it, with names in backticks
 * @param reason what in the two charts shows it
 * @param places where the user sets the key
 */
record Finding(
        List<String> key, List<Risk> risks, String advice, String reason, List<String> details, List<Value> places) {

    static Finding about(Setting setting, Risk risk, String advice, String reason) {
        return new Finding(setting.key(), List.of(risk), advice, reason, List.of(), setting.places());
    }

    /**
     * Formats untrusted text as inline Markdown code: on one line, and with no backtick that could end the code early.
     */
    static String code(String text) {
        return "`" + text.replace('`', '\'').replaceAll("[\\p{Cc}\\s]+", " ") + "`";
    }

    static String code(List<String> key) {
        return code(Keys.written(key));
    }

    /**
     * Merges two findings about the same Helm value. The result has this finding's text, and the risks and file
     * positions of both.
     */
    Finding and(Finding other) {
        return new Finding(
                key, Lists.joined(risks, other.risks), advice, reason, details, Lists.joined(places, other.places));
    }

    Entry toEntry() {
        String subject = plain(code(key));
        return Entry.builder()
                .evidence(Evidence.CHART)
                .reason(plain(reason))
                .kind(risks.contains(Risk.REMOVAL) ? Kind.REMOVAL : Kind.CHANGE)
                .risks(risks.stream().distinct().sorted().toList())
                .text(plain(advice))
                .details(details.stream().map(Finding::plain).toList())
                .markdown(advice + details.stream().map(line -> "\n- " + line).collect(Collectors.joining()))
                .subjects(List.of(subject))
                .hits(places.stream()
                        .map(place -> new Hit(subject, place.origin(), place.line()))
                        .distinct()
                        .toList())
                .build();
    }

    private static String plain(String markdown) {
        return markdown.replace("`", "");
    }
}
