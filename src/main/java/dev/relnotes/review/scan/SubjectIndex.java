package dev.relnotes.review.scan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All the subjects of a diff, indexed so that a file is searched in one pass however many they are. */
final class SubjectIndex {
    /** A subject, and the line of a file that has it. */
    record Match(Wanted wanted, int line) {}

    private static final int SHARED_LETTERS = 5;

    private final Map<String, List<Wanted>> byName = new HashMap<>();
    private final Map<String, List<Wanted>> byPrefix = new HashMap<>();
    private final Map<String, List<Wanted>> byLastKey = new HashMap<>();

    private SubjectIndex() {}

    static SubjectIndex of(List<Wanted> all) {
        SubjectIndex index = new SubjectIndex();
        for (Wanted wanted : all) {
            String prefix = wanted.prefix();
            if (prefix != null) {
                index.byPrefix
                        .computeIfAbsent(prefix, unused -> new ArrayList<>())
                        .add(wanted);
            } else if (!wanted.isOrdinaryWord()) {
                index.byName
                        .computeIfAbsent(wanted.name(), unused -> new ArrayList<>())
                        .add(wanted);
            }
            Wanted asKey = prefix != null && prefix.endsWith(".") ? parentOf(wanted) : wanted;
            // "--port" is no key "port", but "--fuel-port" may be written "fuel_port".
            if (!wanted.isFlag() || asKey.name().matches(".*[._].*")) {
                index.byLastKey
                        .computeIfAbsent(asKey.lastSegment(), unused -> new ArrayList<>())
                        .add(asKey);
            }
        }
        return index;
    }

    private static Wanted parentOf(Wanted wanted) {
        return new Wanted(
                wanted.item(),
                wanted.subject(),
                wanted.segments().subList(0, wanted.segments().size() - 1),
                wanted.contexts(),
                wanted.components());
    }

    boolean isEmpty() {
        return byName.isEmpty() && byPrefix.isEmpty() && byLastKey.isEmpty();
    }

    List<Match> matchesIn(ConfigFile file) {
        List<Match> matches = new ArrayList<>();
        boolean mayHaveKeys = false;
        for (int i = 0; i < file.lines.size(); i++) {
            String line = file.lines.get(i);
            for (int at = 0, end; at < line.length(); at = end + 1) {
                end = tokenEnd(line, at);
                if (end - at > 1) {
                    mayHaveKeys |= token(line.substring(at, end), file, i + 1, matches);
                }
            }
        }
        for (ConfigFile.Key key : mayHaveKeys ? file.keys() : List.<ConfigFile.Key>of()) {
            for (Wanted wanted : key.path().isEmpty()
                    ? List.<Wanted>of()
                    : byLastKey.getOrDefault(key.path().get(key.path().size() - 1), List.of())) {
                if (wanted.endsPath(key.path())
                        && wanted.hasItsValue(file.line(key.line()))
                        && isInPlace(wanted, key.path(), file)) {
                    matches.add(new Match(wanted, key.line()));
                }
            }
        }
        return matches;
    }

    private static int tokenEnd(String line, int from) {
        int end = from;
        while (end < line.length()
                && (Character.isLetterOrDigit(line.charAt(end)) || "_-./".indexOf(line.charAt(end)) >= 0)) {
            end++;
        }
        return end;
    }

    /** Adds the subjects that a whole token is, and says whether it may be the key of one. */
    private boolean token(String written, ConfigFile file, int line, List<Match> matches) {
        int start = 0;
        while (start < written.length() && "-./".indexOf(written.charAt(start)) >= 0) {
            start++;
        }
        String token = Wanted.key(
                written.substring(start, Math.max(start, written.length() - (written.endsWith(".") ? 1 : 0))));
        boolean flag = written.startsWith("-");
        for (Wanted wanted : candidates(token)) {
            boolean keyOnly = file.isTerraform() && !wanted.resources().isEmpty();
            if (wanted.isFlag() ? flag && runs(wanted, file) : !keyOnly) {
                matches.add(new Match(wanted, line));
            }
        }
        return byLastKey.containsKey(token.substring(token.lastIndexOf('.') + 1));
    }

    private List<Wanted> candidates(String token) {
        List<Wanted> found = new ArrayList<>(byName.getOrDefault(token, List.of()));
        if (token.indexOf('/') > 0) {
            // The registry of an image, or the version of "group/v1beta1".
            found.addAll(byName.getOrDefault(token.substring(0, token.indexOf('/')), List.of()));
            byName.getOrDefault(token.substring(token.lastIndexOf('/') + 1), List.of()).stream()
                    .filter(wanted -> wanted.name().matches("v\\d.*"))
                    .forEach(found::add);
        }
        if (token.startsWith("values.")) {
            found.addAll(byName.getOrDefault(token.substring("values.".length()), List.of()));
        }
        // Notes leave the program's own name off its metrics.
        byName.getOrDefault(token.indexOf('_') > 0 ? token.substring(token.indexOf('_') + 1) : "", List.of()).stream()
                .filter(wanted -> wanted.item().text().contains(wanted.subject() + " metric")
                        || wanted.item().text().contains(wanted.subject() + " label"))
                .forEach(found::add);
        for (int end = 0; !byPrefix.isEmpty() && end < token.length(); end++) {
            if ("._/".indexOf(token.charAt(end)) >= 0) {
                found.addAll(byPrefix.getOrDefault(token.substring(0, end + 1), List.of()));
            }
        }
        return found;
    }

    /** An attribute counts only inside its resource, and an ordinary word only inside what the sentence says it is part of. */
    private static boolean isInPlace(Wanted wanted, List<String> path, ConfigFile file) {
        List<String> resources = wanted.resources();
        boolean inContext = wanted.contexts().isEmpty()
                || !Collections.disjoint(wanted.contexts(), path.subList(0, path.size() - 1));
        if (!resources.isEmpty() && (file.isTerraform() || wanted.isOrdinaryWord())) {
            return path.size() > 1
                    && resources.contains(path.get(0) + "." + path.get(1))
                    && (inContext || !wanted.isOrdinaryWord());
        }
        return wanted.isFlag() ? runs(wanted, file) : !wanted.isOrdinaryWord() || inContext;
    }

    /** False where the file shows that it runs a sibling of the flag's component, and not that component. */
    private static boolean runs(Wanted flag, ConfigFile file) {
        if (flag.components().isEmpty() || !Collections.disjoint(flag.components(), file.programs())) {
            return true;
        }
        return flag.components().stream()
                .noneMatch(component -> file.programs().stream()
                        .anyMatch(program -> !program.equals(component.split("-", 2)[0])
                                && program.regionMatches(0, component, 0, SHARED_LETTERS)));
    }
}
