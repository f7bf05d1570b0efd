package dev.relnotes.upgrades.bots;

import dev.relnotes.model.Update;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads Dependabot's sentences, such as "Bumps rocket from 1.0 to 2.0", and its table of a group's members. */
final class Dependabot {
    private static final String NAME = "(?:\\[([^\\[\\]]{1,300}+)]\\([^()\\s]*+\\)|`?([^\\s`]{1,300}+)`?)";
    private static final String VERSIONS = " from (\\S{1,200}+) to (\\S{1,200}?)\\.?(?= |$)";
    private static final Pattern MEMBER = Pattern.compile("\\bUpdate[sd] " + NAME + VERSIONS);
    private static final Pattern SINGLE = Pattern.compile("\\bBumps " + NAME + VERSIONS);
    private static final Pattern ROW = Pattern.compile("\\| " + NAME + " \\| (`[^`|]{1,200}+`) \\| (`[^`|]{1,200}+`)");
    private static final Pattern TITLE = Pattern.compile("\\b(?:[Bb]ump|[Uu]pdate) " + NAME
            + "(?: requirement)? from (.{1,200}?) to (.{1,200}?)(?: in /.*| in the .*| \\(#\\d++\\))?$");

    private Dependabot() {}

    static List<Update> updatesIn(String text) {
        String joined = text.replaceAll("\\s++", " ");
        Map<String, String> repos = new HashMap<>();
        for (Matcher link = Written.LINK.matcher(joined); link.find(); ) {
            String repo = Written.repository(link.group(2));
            if (repo != null) {
                repos.putIfAbsent(link.group(1), repo);
            }
        }
        List<Update> updates = new ArrayList<>(all(MEMBER, joined, repos));
        // Dependabot cuts a long description short, and then only the table at its top lists every member.
        Set<String> listed = updates.stream().map(Update::name).collect(Collectors.toSet());
        all(ROW, joined, repos).stream()
                .filter(row -> !listed.contains(row.name()))
                .forEach(updates::add);
        // "Bumps `rocket.version` from 1 to 2" above members with those versions names a Maven property, no package.
        Set<String> ranges = updates.stream()
                .map(member -> member.from() + " " + member.to())
                .collect(Collectors.toSet());
        all(SINGLE, joined, repos).stream()
                .filter(single -> !ranges.contains(single.from() + " " + single.to()))
                .forEach(updates::add);
        if (updates.isEmpty()) {
            return all(TITLE, Written.firstParagraph(text.strip()), repos);
        }
        return updates;
    }

    private static List<Update> all(Pattern pattern, String text, Map<String, String> repos) {
        return pattern.matcher(text)
                .results()
                .map(found -> {
                    String name = Objects.requireNonNullElse(found.group(1), found.group(2));
                    return new Update(
                            name, Written.version(found.group(3)), Written.version(found.group(4)), repos.get(name));
                })
                .toList();
    }
}
