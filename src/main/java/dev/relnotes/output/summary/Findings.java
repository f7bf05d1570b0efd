package dev.relnotes.output.summary;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Hit;
import dev.relnotes.model.Item;
import dev.relnotes.model.Note;
import dev.relnotes.model.Release;
import dev.relnotes.output.render.Harm;
import dev.relnotes.output.summary.Finding.Told;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Groups an upgrade's entries and notes by the change that they describe, so that the summary lists each change once.
 */
final class Findings {
    /**
     * Matches a key that cannot be an ordinary word, such as "fuel.port" or "fuelPort". A key such as "image" does not
     * match, since any sentence may contain that word.
     */
    private static final Pattern NO_ORDINARY_WORD = Pattern.compile("[._-]|\\p{Ll}\\p{Lu}");

    private final Map<String, Finding> byWords = new LinkedHashMap<>();
    private final List<Finding> chartOnly = new ArrayList<>();
    private final List<Told> allTold = new ArrayList<>();

    private Findings() {}

    /**
     * Returns one line of the summary for each distinct change, the most harmful first.
     *
     * @param wanted which entries and notes the summary lists, unless the user has accepted them
     * @param allNotesRead whether no release notes are missing, so that the summary may say that they do not mention a
     *     key
     */
    static List<Finding> in(List<Release> releases, Predicate<Item> wanted, boolean allNotesRead) {
        Predicate<Item> open = wanted.and(item -> !item.accepted());
        Findings findings = new Findings();
        releases.forEach(release -> findings.addNotesOf(release, open));
        for (Release release : releases) {
            release.entries().stream()
                    .filter(entry -> Finding.isFromChart(entry) && open.test(entry))
                    .forEach(entry -> findings.addCompared(entry, allNotesRead));
        }
        List<Finding> all = new ArrayList<>(findings.chartOnly);
        all.addAll(findings.byWords.values());
        all.sort(Comparator.comparing(
                finding -> finding.items().min(Harm.WORST_FIRST).orElseThrow(), Harm.WORST_FIRST));
        return all;
    }

    private void addNotesOf(Release release, Predicate<Item> open) {
        Set<Item> inSequel = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Item item : release.items()) {
            if (Finding.isFromChart(item)) {
                continue;
            }
            allTold.add(new Told(release, item));
            if (!open.test(item) || inSequel.contains(item)) {
                continue;
            }
            List<Item> sequel = item instanceof Note note ? Sequels.of(note, release) : List.of();
            Finding finding = findingFor(item, sequel);
            finding.told.add(new Told(release, item));
            finding.sequel.addAll(sequel);
            inSequel.addAll(sequel);
        }
    }

    private Finding findingFor(Item item, List<Item> sequel) {
        return byWords.computeIfAbsent(
                wordsOf(item) + sequel.stream().map(Item::text).toList(), unused -> new Finding());
    }

    private static String wordsOf(Item item) {
        return item instanceof Entry entry ? entry.text() + " " + String.join(" ", entry.details()) : item.text();
    }

    private void addCompared(Entry compared, boolean allNotesRead) {
        Optional<Told> aboutKey = allTold.stream()
                .filter(told -> tellsOf(told.item(), compared))
                .min(Comparator.comparing(Told::item, Harm.WORST_FIRST));
        if (aboutKey.isEmpty()) {
            Finding alone = new Finding();
            alone.compared.add(compared);
            alone.missingFromNotes = allNotesRead
                    && !compared.hits().isEmpty()
                    && allTold.stream().noneMatch(told -> mayMean(told.item(), compared));
            chartOnly.add(alone);
            return;
        }
        Told told = aboutKey.get();
        Finding finding = byWords.values().stream()
                .filter(existing -> existing.told.contains(told))
                .findFirst()
                .orElseGet(() -> findingFor(told.item(), List.of()));
        if (finding.told.isEmpty()) {
            finding.told.add(told);
        }
        finding.compared.add(compared);
    }

    /**
     * Whether an entry in the release notes is about the same Helm value as a finding from comparing the two charts.
     */
    private static boolean tellsOf(Item item, Entry compared) {
        if (!Collections.disjoint(item.subjects(), compared.subjects())
                || !Collections.disjoint(places(item), places(compared))) {
            return true;
        }
        boolean unmistakable = compared.subjects().stream().allMatch(NO_ORDINARY_WORD.asPredicate());
        return unmistakable && !compared.hits().isEmpty() && hasKey(item, compared);
    }

    /**
     * Whether a release note contains the whole key of a Helm value. "fuel.port" is not found in "fuel.portName" or in
     * "pad.fuel.port".
     */
    private static boolean hasKey(Item item, Entry compared) {
        String words = wordsOf(item);
        return compared.subjects().stream()
                .filter(words::contains)
                .anyMatch(key -> Pattern.compile("(?<![\\w-])(?<!(?<!Values)\\.)" + Pattern.quote(key) + "(?![\\w-])")
                        .matcher(words)
                        .find());
    }

    /**
     * Whether a release note contains the last part of a Helm value's key, in any letter case. For example, "the
     * ServiceMonitor" may refer to "pad.serviceMonitor".
     */
    private static boolean mayMean(Item item, Entry compared) {
        String words = wordsOf(item).toLowerCase(Locale.ROOT);
        return compared.subjects().stream()
                .map(key -> key.substring(key.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT))
                .anyMatch(words::contains);
    }

    private static Set<String> places(Item item) {
        Set<String> places = new HashSet<>();
        for (Hit hit : item.hits()) {
            places.add(hit.file() + ":" + hit.line());
        }
        return places;
    }
}
