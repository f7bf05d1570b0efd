package dev.relnotes.review.scan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All the names that are sought, indexed so that a file is searched in one pass however many they are. */
final class SubjectIndex {
    /** A name that is sought, and the line of a file that has it. */
    record Match(Wanted wanted, int line) {}

    /** A word of a file. Its name leaves out the dashes of a flag, and the dot or slash that may start a path. */
    private static final Pattern WORD = Pattern.compile("[-./]*+(?<name>[\\p{L}\\p{Nd}_./-]++)");

    /** Two programs whose names start with this many equal letters are taken for parts of one product. */
    private static final int SHARED_LETTERS = 5;

    private final Map<String, List<Wanted>> byName = new HashMap<>();
    private final Map<String, List<Wanted>> byPrefix = new HashMap<>();
    private final Map<String, List<Wanted>> byLastKey = new HashMap<>();

    SubjectIndex(List<Wanted> all) {
        for (Wanted wanted : all) {
            String prefix = wanted.prefix();
            if (!prefix.isEmpty()) {
                add(byPrefix, prefix, wanted);
            } else if (!wanted.isOrdinaryWord()) {
                add(byName, wanted.name(), wanted);
            }
            Wanted asKey = prefix.endsWith(".") ? wanted.parent() : wanted;
            // A file may set "--fuel-port" with the key "fuel_port". A key "port" is too common to stand for "--port".
            if (!wanted.isFlag() || asKey.name().matches(".*[._].*")) {
                add(byLastKey, last(asKey.segments()), asKey);
            }
        }
    }

    private static void add(Map<String, List<Wanted>> index, String key, Wanted wanted) {
        index.computeIfAbsent(key, unused -> new ArrayList<>()).add(wanted);
    }

    private static String last(List<String> path) {
        return path.isEmpty() ? "" : path.get(path.size() - 1);
    }

    /** The matches in the order of their lines. A file is parsed only if it has a word that may be a key sought. */
    List<Match> matchesIn(ConfigFile file) {
        List<Match> matches = new ArrayList<>();
        boolean mayHaveKeys = false;
        for (int line = 1; line <= file.lineCount(); line++) {
            for (Matcher word = WORD.matcher(file.line(line)); word.find(); ) {
                String name = Wanted.key(word.group("name"));
                name = name.endsWith(".") ? name.substring(0, name.length() - 1) : name;
                mayHaveKeys |= byLastKey.containsKey(name.substring(name.lastIndexOf('.') + 1));
                for (Wanted wanted : candidates(name)) {
                    if (countsAsWord(wanted, word.group(), file)) {
                        matches.add(new Match(wanted, line));
                    }
                }
            }
        }
        if (mayHaveKeys) {
            file.kind
                    .keys(file)
                    .forEach(key -> byLastKey.getOrDefault(last(key.path()), List.of()).stream()
                            .filter(wanted -> wanted.endsPath(key.path()) && wanted.hasItsValue(file.line(key.line())))
                            .filter(wanted -> isInPlace(wanted, key.path(), file))
                            .forEach(wanted -> matches.add(new Match(wanted, key.line()))));
        }
        matches.sort(Comparator.comparingInt(Match::line));
        return matches;
    }

    private static boolean countsAsWord(Wanted wanted, String written, ConfigFile file) {
        if (wanted.isFlag()) {
            return written.startsWith("-") && mayRun(wanted, file);
        }
        return wanted.resources().isEmpty() || !file.kind.declaresResources(file.name);
    }

    private List<Wanted> candidates(String word) {
        List<Wanted> found = new ArrayList<>(named(word));
        if (word.indexOf('/') > 0) {
            // The notes may name only the registry of "quay.io/acme/rocket", or only the version of "acme.io/v1beta1".
            found.addAll(named(word.substring(0, word.indexOf('/'))));
            named(word.substring(word.lastIndexOf('/') + 1)).stream()
                    .filter(wanted -> wanted.name().matches("v\\d.*"))
                    .forEach(found::add);
        }
        if (word.startsWith("values.")) {
            found.addAll(named(word.substring("values.".length())));
        }
        if (word.indexOf('_') > 0) {
            // Notes often write the metric "rocket_fuel_total" as "fuel_total", without the program's own name.
            named(word.substring(word.indexOf('_') + 1)).stream()
                    .filter(Wanted::isMetric)
                    .forEach(found::add);
        }
        for (int end = 0; !byPrefix.isEmpty() && end < word.length(); end++) {
            if ("._/".indexOf(word.charAt(end)) >= 0) {
                found.addAll(byPrefix.getOrDefault(word.substring(0, end + 1), List.of()));
            }
        }
        return found;
    }

    private List<Wanted> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    /**
     * Whether a key stands where the notes put it. A Terraform attribute counts only inside its resource. An ordinary
     * word, as in "the url of outputs.tower", counts only below the key that the sentence names, here "tower".
     */
    private static boolean isInPlace(Wanted wanted, List<String> path, ConfigFile file) {
        boolean inContext = !wanted.isOrdinaryWord()
                || wanted.contexts().isEmpty()
                || !Collections.disjoint(wanted.contexts(), path.subList(0, path.size() - 1));
        boolean needsResource = file.kind.declaresResources(file.name) || wanted.isOrdinaryWord();
        if (needsResource && !wanted.resources().isEmpty()) {
            return inContext && path.size() > 1 && wanted.resources().contains(path.get(0) + "." + path.get(1));
        }
        return wanted.isFlag() ? mayRun(wanted, file) : inContext;
    }

    /** False if the flag is rocket-agent's, and the file runs a sibling such as rocket-scheduler but not the agent. */
    private static boolean mayRun(Wanted flag, ConfigFile file) {
        if (flag.components().isEmpty() || !Collections.disjoint(flag.components(), file.programs())) {
            return true;
        }
        return flag.components().stream()
                .noneMatch(component -> file.programs().stream()
                        .anyMatch(program -> !program.equals(component.split("-", 2)[0])
                                && program.regionMatches(0, component, 0, SHARED_LETTERS)));
    }
}
