package dev.relnotes.review;

import dev.relnotes.model.Entry;
import dev.relnotes.model.Gap;
import dev.relnotes.model.Item;
import dev.relnotes.model.RelnotesException;
import dev.relnotes.model.Version;
import dev.relnotes.tree.Value;
import dev.relnotes.tree.ValueReader;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A baseline file, in which the user lists the changes and the missing notes that they have reviewed, so that those no
 * longer fail the check.
 *
 * @param list the value of the key {@code reviewed}; null if the file is empty or has only comments
 */
record Baseline(@Nullable Value list, List<Reviewed> items) {
    static final String KEY = "reviewed";
    static final Baseline EMPTY = new Baseline(null, List.of());

    /**
     * One reviewed change in the user's baseline file. A field that the file does not have is "".
     *
     * @param repository where the notes come from, so that the review also holds if the package gets another name
     * @param components the components that the change is about; null if they are not stored, as for a note, a gap, or
     *     an item that relnotes 0.2.0 wrote
     */
    record Reviewed(
            String id,
            String project,
            String repository,
            String version,
            @Nullable List<String> components,
            String text) {
        /**
         * Matches a version's suffix that marks a separate release with the same numbers, as in 1.30.1+k3s2, 3.1.4-r1
         * and 2.8.0.SP1.
         */
        private static final Pattern REBUILD =
                Pattern.compile("(?:\\+.*|(?<![a-z])(?:r|sp|p|post|patch|hotfix)\\.?\\d++)$");

        private static final String COMPARISON = "[<>!]=|[<>]";
        private static final String SIGN_OF_NUMBER = "(?<![\\w.)-])[-+^~](?=\\d)|(?<=\\d)(?:\\+(?!\\w)|%)";
        private static final String NUMBER_WITH_DOTS = "(?<!\\d)\\d++(?:\\.\\d++){1,4}+";
        private static final Pattern SIGN = Pattern.compile(COMPARISON + "|" + SIGN_OF_NUMBER + "|" + NUMBER_WITH_DOTS);
        private static final Pattern ARROW_OR_PLACEHOLDER = Pattern.compile("[-=]++>|<[\\w/-]++>");

        static Reviewed of(@Nullable String project, @Nullable String version, Item item) {
            String name = Objects.toString(project, "");
            if (item instanceof Entry entry) {
                String words = (entry.text() + " " + String.join(" ", entry.details())).strip();
                return new Reviewed(item.id(), name, "", Objects.toString(version, ""), entry.components(), words);
            }
            return new Reviewed(item.id(), name, "", Objects.toString(version, ""), null, item.text());
        }

        static Reviewed of(@Nullable String project, Gap gap) {
            return new Reviewed(gap.id(), Objects.toString(project, ""), "", gap.to(), null, gap.text());
        }

        /**
         * Returns a copy of this baseline item that records the repository of its notes, unless that is the same as the
         * project's name.
         */
        Reviewed from(String origin) {
            return new Reviewed(id, project, origin.equalsIgnoreCase(project) ? "" : origin, version, components, text);
        }

        /**
         * Whether this reviewed change in the baseline file applies to a project. One that names no project applies to
         * all, and every one applies to notes whose project is unknown.
         */
        boolean isAbout(@Nullable String name, String origin) {
            if (project.isEmpty() || name == null || project.equalsIgnoreCase(name)) {
                return true;
            }
            return !origin.isEmpty() && (origin.equalsIgnoreCase(repository) || origin.equalsIgnoreCase(project));
        }

        /**
         * The reviewed change's version without a pre-release suffix, so that a review of 1.4.0-rc.1 also holds for
         * 1.4.0. It is empty for "Unreleased", which may become any version.
         */
        String release() {
            Version parsed = Version.parse(version);
            if (parsed == null) {
                return version;
            }
            if (parsed.equals(Version.UNRELEASED)) {
                return "";
            }
            List<Long> numbers = IntStream.range(0, Math.max(3, parsed.size()))
                    .mapToObj(parsed::number)
                    .toList();
            return numbers + " " + matches(REBUILD, version.toLowerCase(Locale.ROOT));
        }

        /**
         * The reviewed change's text in lower case and without punctuation, for comparing it with the text in the
         * notes.
         */
        String words() {
            return text.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\d]++", " ")
                    .strip();
        }

        /**
         * Whether a reviewed change in the baseline file has the same components and signs as a change in the notes.
         * Matching by id or by words ignores punctuation, so it cannot tell "kernel &lt; 5.4" from "kernel &gt;= 5.4".
         * If the user has shortened the stored text, only that part is compared, and a rewritten text is not compared
         * at all.
         */
        boolean agreesWith(Reviewed candidate) {
            if (components != null && !components.equals(Objects.requireNonNullElse(candidate.components, List.of()))) {
                return false;
            }
            String letters = words().replace(" ", "");
            String otherLetters = candidate.words().replace(" ", "");
            List<String> signs = signs();
            List<String> otherSigns = candidate.signs();
            if (letters.equals(otherLetters)) {
                return signs.equals(otherSigns);
            }
            int shared = Math.min(signs.size(), otherSigns.size());
            return !otherLetters.startsWith(letters) || signs.subList(0, shared).equals(otherSigns.subList(0, shared));
        }

        private List<String> signs() {
            String ascii = text.replace("≥", ">=")
                    .replace("≤", "<=")
                    .replace("≠", "!=")
                    .replace('−', '-');
            return matches(SIGN, ARROW_OR_PLACEHOLDER.matcher(ascii).replaceAll(" "));
        }

        private static List<String> matches(Pattern pattern, String text) {
            return pattern.matcher(text).results().map(MatchResult::group).toList();
        }
    }

    static Baseline read(String origin, String yaml) {
        List<Value> documents = ValueReader.read(origin, yaml, true).stream()
                .filter(Baseline::hasContent)
                .toList();
        if (documents.isEmpty()) {
            return EMPTY;
        }
        if (documents.size() > 1
                || !documents.get(0).has(KEY)
                || documents.get(0).fields().size() > 1) {
            throw new RelnotesException(
                    origin + ": a baseline is one YAML document with a list under '" + KEY + ":' and no other key");
        }
        Value list = documents.get(0).get(KEY);
        return new Baseline(list, hasContent(list) ? list.list(Baseline::item) : List.of());
    }

    private static boolean hasContent(Value value) {
        return !value.isNull() && !"".equals(value.content());
    }

    private static Reviewed item(Value value) {
        Function<String, String> field = key -> Objects.toString(value.get(key).textOrNull(), "");
        if (field.apply("id").isEmpty() && field.apply("text").isEmpty()) {
            throw value.error("a reviewed item needs an 'id' or a 'text'");
        }
        Value components = value.get("components");
        return new Reviewed(
                field.apply("id"),
                field.apply("project"),
                field.apply("repository"),
                field.apply("version"),
                hasContent(components)
                        ? components.oneOrMore().stream().map(Value::text).toList()
                        : null,
                field.apply("text"));
    }
}
