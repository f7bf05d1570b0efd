package dev.relnotes.parse;

import dev.relnotes.model.Kind;
import dev.relnotes.parse.Meaning.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The words of headings and markers, as one ordered table. */
final class Vocabulary {
    /** The first row that matches decides. "=" is the whole heading, and "*" any ending of a word. */
    private static final List<Term> TERMS = List.of(
            role(Role.ASIDE, "no really you must read"),
            role(Role.CONTENTS, "table of contents|=contents|=toc"),
            role(
                    Role.CONTRIBUTORS,
                    "contributors|=contributor|contributor list|=thanks|thank you|thanks to|special thanks|acknowledg*|=credits|committers|=authors"),
            role(
                    Role.DOWNLOADS,
                    "=download|=downloads|downloads for|download links|should i download|binaries|checksum*|=source code|=assets"),
            role(Role.WHATS_NEW, "whats new|what is new|major themes"),
            role(
                    Role.WRAPPER,
                    "changes by kind|other notable changes|changelog since|changes since|changelog|change log|=release notes|=whats changed"),
            role(
                    Role.PROSE,
                    "affected versions|fixed versions|whats next|installation and upgrading|known issue*|known bugs|known limitations|=install|=installation|=installing|how to install|version support|=overview|=verification"),
            role(Role.ARTIFACTS, "=images|=image|docker image*|container image*|oci image*|helm chart*|=artifacts"),
            role(
                    Role.CHANGES,
                    "features and bug fixes|features and fixes|fixes and features|features bug fixes|fixes and improvements|improvements and bug fixes"),
            kind(Kind.SECURITY, "security|vulnerabilit*|=cves|cve|ghsa*"),
            kind(Kind.DEPRECATION, "deprecat*"),
            kind(Kind.REMOVAL, "removed|removal*|=remove"),
            kind(Kind.API, "api change*|=interface"),
            kind(
                    Kind.CHORE,
                    "chore*|maintenance|internal|internals|cleanup*|housekeeping|=ci|=ci cd|=ci changes|continuous integration|=build|build system|=style|=styles"),
            kind(Kind.DOCS, "documentation|docs|=doc|doc updates"),
            kind(Kind.TEST, "test|tests|testing"),
            kind(Kind.FIX, "fix|fixes|fixed|bug|bugs|bugfix*|hotfix*"),
            kind(Kind.PERFORMANCE, "performance|=perf"),
            kind(Kind.DEPENDENCY, "dependenc*|deps"),
            kind(Kind.REFACTOR, "refactor*|=ref"),
            kind(Kind.FEATURE, "feature|features|=feat|added|=add|addition*|=new|enhancement*"),
            kind(Kind.CHANGE, "improvement*|=improved|=changes|=change|=changed|=updates|=updated|=revert|=reverts"),
            role(
                    Role.CHANGES,
                    "=note|=notes|=other|=others|other changes|=general|=instrumentation|misc|miscellaneous|=warning|=important"),
            role(
                    Role.NEUTRAL,
                    "instrumentation|uncategori*|various|=also|pull requests|closed issues|commits|changes|=summary|=details|notes|proposals|=unreleased"));

    private static final List<String> BREAKING = phrases(
            "breaking|breaking change*|action required|actions required|required action*|bc break*|urgent|incompatib*"
                    + "|upgrade note*|update notes|=upgrading|before upgrad*|before you upgrade|upgrade steps|upgrade guide|=migration guide|migration notes");
    private static final List<String> NOT_BREAKING = phrases("non breaking|no breaking|no action required");
    private static final List<String> NOTABLE = phrases("highlight*|noteworthy|notable");
    /** Words that may stand beside the table's in a heading and leave it exact. */
    private static final String FILLERS =
            "and|or|the|new|most|major|minor|patch|all|by|kind|flake|regression|failing|implemented|merged|code|backward|backwards|urgent|upgrade|update";

    private static final Set<String> WORDS = new HashSet<>();
    private static final List<String> STEMS = new ArrayList<>();
    private static final int MAX_LENGTH = 120;
    private static final int MAX_CACHED = 4096;
    private static final Map<String, Meaning> CACHE = new ConcurrentHashMap<>();

    static {
        List<String> all = new ArrayList<>(BREAKING);
        all.addAll(NOTABLE);
        all.addAll(phrases(FILLERS));
        for (Term term : TERMS) {
            all.addAll(term.phrases);
        }
        for (String phrase : all) {
            String[] words = phrase.replace('=', ' ').strip().split(" ", -1);
            WORDS.addAll(Arrays.asList(words));
            if (!phrase.endsWith(" ")) {
                STEMS.add(words[words.length - 1]);
            }
        }
    }

    private record Term(Role role, @Nullable Kind kind, List<String> phrases) {}

    private Vocabulary() {}

    private static Term role(Role role, String phrases) {
        return new Term(role, null, phrases(phrases));
    }

    private static Term kind(Kind kind, String phrases) {
        return new Term(Role.CHANGES, kind, phrases(phrases));
    }

    private static List<String> phrases(String alternatives) {
        List<String> phrases = new ArrayList<>();
        for (String phrase : alternatives.split("\\|", -1)) {
            String spaced = phrase.startsWith("=") ? "= " + phrase.substring(1) : " " + phrase;
            phrases.add(spaced.endsWith("*") ? spaced.substring(0, spaced.length() - 1) : spaced + " ");
        }
        return phrases;
    }

    static Meaning meaning(String heading) {
        Meaning meaning = CACHE.get(heading);
        if (meaning == null) {
            // No word of the table has a digit, so "Downloads for v1.2" and "Downloads for v1.3" share a look-up.
            char[] chars =
                    heading.substring(0, Math.min(heading.length(), MAX_LENGTH)).toCharArray();
            for (int i = 0; i < chars.length; i++) {
                chars[i] = chars[i] >= '1' && chars[i] <= '9' ? '0' : chars[i];
            }
            String shape = new String(chars);
            meaning = CACHE.get(shape);
            meaning = meaning == null ? lookUp(shape) : meaning;
            if (CACHE.size() < MAX_CACHED) {
                CACHE.put(shape, meaning);
            }
        }
        return meaning;
    }

    private static Meaning lookUp(String heading) {
        String words = words(heading);
        // Changesets' "Major Changes" are breaking; "Major Changes:" as a label is other projects' word for big
        // features.
        boolean breaking = matches(BREAKING, words.replace('-', ' ')) && !matches(NOT_BREAKING, words)
                || words.equals(" major changes ") && !heading.endsWith(":");
        boolean notable = matches(NOTABLE, words) && !words.contains(" other ");
        boolean exact = isExact(words);
        for (Term term : TERMS) {
            if (matches(term.phrases, words)) {
                Role role = breaking && term.role != Role.ASIDE ? Role.CHANGES : term.role;
                return new Meaning(words, role, term.kind, breaking, notable, exact);
            }
        }
        return new Meaning(
                words, breaking ? Role.CHANGES : notable ? Role.NEUTRAL : Role.UNKNOWN, null, breaking, notable, exact);
    }

    private static boolean matches(List<String> phrases, String words) {
        for (String phrase : phrases) {
            if (phrase.charAt(0) == '='
                    ? phrase.length() == words.length() + 1 && phrase.endsWith(words)
                    : phrase.length() <= words.length() && words.contains(phrase)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isExact(String words) {
        for (String word : words.strip().split(" ", -1)) {
            boolean known = WORDS.contains(word);
            for (int i = 0; !known && i < STEMS.size(); i++) {
                known = word.startsWith(STEMS.get(i)) && word.indexOf('-') < 0;
            }
            if (!known) {
                return false;
            }
        }
        return true;
    }

    /** Without punctuation, apostrophes, emoji or {@code :shortcodes:}. A name such as {@code bug-reporter} stays one word. */
    static String words(String heading) {
        String text = Emoji.without(heading)
                .toLowerCase(Locale.ROOT)
                .replace("non-", "non ")
                .replace("-change", " change")
                .replace("bug-fix", "bugfix");
        StringBuilder words = new StringBuilder(" ");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean inWord = words.charAt(words.length() - 1) != ' ';
            if (Character.isLetterOrDigit(c)
                    || c == '-' && inWord && i + 1 < text.length() && Character.isLetter(text.charAt(i + 1))) {
                words.append(c);
            } else if (c != '\'' && c != '’' && inWord) {
                words.append(' ');
            }
        }
        return words.length() > 1 && words.charAt(words.length() - 1) == ' ' ? words.toString() : words + " ";
    }
}
